import type { Language } from '../../../lib/language.js';
import { inCartel, role, rolesIn } from '../roles/index.js';
import { member } from '../roles/member.js';
import type { RoleId } from '../roles/role.js';
import type { View } from '../rules/view.js';
import { words } from '../words/index.js';

/** What everybody knows of the deal. It reads only the list of decks, and so cannot say which was drawn. */
export function dealt({ decks, roles, cartelSize }: View, language: Language, stress = ''): string {
  const { news, and } = words[language];
  const called = (id: RoleId): string => role(id).words[language].called;
  const special = rolesIn(decks).filter((id) => role(id).unique);
  const certain = special.filter((id) => decks.every((deck) => deck[id]));
  const possible = special.filter((id) => !certain.includes(id));
  const market = certain.filter((id) => !inCartel(id)).map((id) => role(id).words[language].counted(1));
  const cartel = `${stress}${member.words[language].counted(cartelSize)}${stress}`;
  return [
    news.dealt(roles.length, [cartel, ...market]),
    ...certain.filter(inCartel).map((id) => news.amongMembers(called(id))),
    ...(possible.length > 0 ? [news.secretDeck(and(possible.map(called)))] : []),
  ].join(' ');
}
