import { el } from './dom.js';

export interface Suggestion {
  label: string;
  description?: string;
  take(): void;
}

let made = 0;

/** Suggestions for a text box, chosen with a tap, or with the arrow keys and Enter. */
export class Listbox {
  readonly element: HTMLElement;
  #items: Suggestion[] = [];
  #active = 0;

  constructor(
    private readonly input: HTMLElement,
    label: string,
  ) {
    const id = `listbox-${++made}`;
    this.element = el('div', { id, class: 'listbox', role: 'listbox', 'aria-label': label, tabindex: -1 });
    input.setAttribute('role', 'combobox');
    input.setAttribute('aria-autocomplete', 'list');
    input.setAttribute('aria-controls', id);
    input.addEventListener('keydown', (event) => this.#onKey(event));
    // The box keeps the focus, and a phone its keyboard.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    this.show([]);
  }

  show(items: Suggestion[]): void {
    this.#items = items;
    this.element.hidden = items.length === 0;
    this.input.setAttribute('aria-expanded', String(items.length > 0));
    this.element.replaceChildren(
      ...items.map((item, index) => {
        const note = item.description && el('span', { class: 'small' }, item.description);
        const option = el('div', { id: `${this.element.id}-${index}`, role: 'option' }, el('b', {}, item.label), note);
        option.addEventListener('click', () => this.#take(index));
        return option;
      }),
    );
    this.#activate(0);
  }

  #activate(index: number): void {
    this.#active = index;
    const options = [...this.element.children];
    for (const [at, option] of options.entries()) option.setAttribute('aria-selected', String(at === index));
    this.input.setAttribute('aria-activedescendant', options[index]?.id ?? '');
    options[index]?.scrollIntoView({ block: 'nearest' });
  }

  #take(index: number): void {
    const item = this.#items[index];
    this.show([]);
    item?.take();
  }

  #onKey(event: KeyboardEvent): void {
    const count = this.#items.length;
    if (count === 0 || event.isComposing) return;
    if (event.key === 'ArrowDown') this.#activate((this.#active + 1) % count);
    else if (event.key === 'ArrowUp') this.#activate((this.#active + count - 1) % count);
    else if (event.key === 'Enter') this.#take(this.#active);
    else if (event.key === 'Escape') this.show([]);
    else return;
    event.preventDefault();
  }
}
