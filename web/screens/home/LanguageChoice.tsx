import { mayReload } from "../../parts/leaving";
import { LANGUAGE } from "../../storage/settings";
import type { Store } from "../../storage/store";
import { text } from "../../text";
import { LANGUAGES, type Language, language } from "../../text/language";

/** Loads the page again. Where the choice can't be stored, the address carries it. */
export function switchLanguage(store: Store, chosen: Language): void {
  store.slot(LANGUAGE).update(() => chosen);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  if (store.unsaved.peek().has(LANGUAGE.key)) address.searchParams.set("lang", chosen);
  history.replaceState(null, "", address);
  location.reload();
}

export function LanguageChoice({ store }: { store: Store }) {
  return (
    <select
      aria-label={text.language}
      value={language}
      onChange={({ currentTarget: field }) => {
        if (mayReload(store)) switchLanguage(store, field.value as Language);
        else field.value = language;
      }}
    >
      {Object.entries(LANGUAGES).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
