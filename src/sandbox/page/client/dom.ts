export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** Strings become text nodes, and nothing in the page parses HTML, so nobody's words can turn into markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...present(children));
  return element;
}

function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** Further presses are ignored until the work is done. `disabled` would do that too, but drops the focus. */
export async function whileBusy(control: HTMLElement, work: () => unknown): Promise<void> {
  if (control.hasAttribute('aria-busy')) return;
  control.setAttribute('aria-busy', 'true');
  try {
    await work();
  } finally {
    control.removeAttribute('aria-busy');
  }
}

export function onPress<Control extends HTMLElement>(control: Control, work: () => unknown): Control {
  control.addEventListener('click', () => whileBusy(control, work));
  return control;
}

export function button(attributes: Attributes, work: () => unknown, ...children: Child[]): HTMLButtonElement {
  return onPress(el('button', { type: 'button', ...attributes }, ...children), work);
}

/** If the change removes what had the focus, that goes to the control with the same `data-key`. */
export function keepingFocus(container: HTMLElement, change: () => void): void {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  change();
  if (!focused || focused === document.activeElement) return;
  const key = CSS.escape(focused.getAttribute('data-key') ?? '');
  const heir = container.querySelector<HTMLElement>(`[data-key="${key}"]`);
  (heir ?? container.closest<HTMLElement>('[tabindex]'))?.focus({ preventScroll: true });
}

const drawnFrom = new WeakMap<HTMLElement, string>();

/** Redraws only when the data has changed. */
export function redraw(container: HTMLElement, data: unknown, draw: () => Child[]): void {
  const json = JSON.stringify(data);
  if (drawnFrom.get(container) === json) return;
  drawnFrom.set(container, json);
  keepingFocus(container, () => container.replaceChildren(...present(draw())));
}

/** Leaves alone whatever is already in place, as moving an element would drop its focus. */
export function arrange(parent: HTMLElement, wanted: HTMLElement[]): void {
  const kept = new Set<Element>(wanted);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  for (const [index, element] of wanted.entries()) {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  }
}

export function avatar(name: string, isBot = false): HTMLElement {
  const [initial = '?'] = name;
  const face = el('span', { class: isBot ? 'avatar bot' : 'avatar', 'aria-hidden': 'true' }, !isBot && initial);
  const hue = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  face.style.setProperty('--hue', String(hue));
  return face;
}
