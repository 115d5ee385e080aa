// The modules that web/site/build/texts-plugin.js makes: one file's texts, by language code.
declare module 'texts:platform.js' {
  const texts: Record<string, typeof import('./fr/platform.js')>;
  export default texts;
}

declare module 'texts:shell.js' {
  const texts: Record<string, typeof import('./fr/shell.js')>;
  export default texts;
}

declare module 'texts:site/tutorial.js' {
  const texts: Record<string, typeof import('./fr/site/tutorial.js')>;
  export default texts;
}

declare module 'texts:push.js' {
  const byLanguage: Record<string, typeof import('./fr/push.js')>;
  export default byLanguage;
}
