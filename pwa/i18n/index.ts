import { createI18n } from 'vue-i18n';
import { chooseLanguage, pluralRule } from './language.ts';

interface Messages {
  [key: string]: string | Messages;
}

type KeyOf<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${KeyOf<Tree[Key]>}`;
}[keyof Tree & string];

/** A value named `count` also picks the plural form. */
export type Translate<Tree> = (key: KeyOf<Tree>, values?: Record<string, string | number>) => string;

/** How long the first screen waits for its translation before it shows English in the meantime. */
const PATIENCE_MS = 500;

const files = import.meta.glob<Messages>('./languages/*.ts', { import: 'default' });
const translations = new Map(
  Object.entries(files).map(([path, load]) => [/([^/]+)\.ts$/.exec(path)![1]!, load]),
);

const { global: composer } = createI18n({
  legacy: false,
  locale: 'en' as string,
  fallbackLocale: 'en',
  pluralRules: Object.fromEntries(
    [...translations.keys()].map((language) => [language, pluralRule(language)]),
  ),
});

/** Switches to the first of the wishes that there is a file for. If that fails to load, English stays. */
export async function adoptLanguage(wishes: readonly string[]): Promise<void> {
  const language = chooseLanguage(wishes, [...translations.keys()]);
  const adopt = async (): Promise<void> => {
    const messages = await translations.get(language)?.();
    if (messages) composer.setLocaleMessage<Messages>(language, messages);
    document.documentElement.lang = composer.locale.value = language;
  };
  await Promise.race([adopt().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/**
 * Adds a feature's English messages when its chunk loads, and returns a `t` that knows their keys.
 * All features share one tree, keyed by `feature`, so another language is a single file.
 */
export function defineMessages<Tree extends Messages>(feature: string, english: Tree): Translate<Tree> {
  composer.mergeLocaleMessage<Messages>('en', { [feature]: english });
  return (key, values = {}) => composer.t(`${feature}.${key}`, values);
}

/** Whether there are words for a code that a host sent, which may be newer than this app. */
export const isKey = <Words extends object>(
  words: Words,
  key: string | undefined,
): key is keyof Words & string => key !== undefined && Object.hasOwn(words, key);
