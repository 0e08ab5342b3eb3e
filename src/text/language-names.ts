/** Chinese has two files, which people tell apart by their script and not by their country. */
const NAMED_AS: Record<string, string> = { 'zh-CN': 'zh-Hans', 'zh-TW': 'zh-Hant' };

/** What a language is called in `inLocale`, by default in its own words: "Deutsch", "日本語". */
export function languageName(locale: string, inLocale = locale): string {
  const tag = NAMED_AS[locale] ?? new Intl.Locale(locale).language;
  const name = new Intl.DisplayNames(inLocale, { type: 'language' }).of(tag) ?? locale;
  return name.charAt(0).toLocaleUpperCase(inLocale) + name.slice(1);
}
