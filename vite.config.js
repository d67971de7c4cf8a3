import { appendFileSync, readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { marked } from 'marked';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

/** A rules page is written once, in docs/rules/, and becomes HTML as the dashboard is built. */
const markdown = {
  name: 'markdown',
  transform(source, file) {
    if (!file.endsWith('.md')) return undefined;
    const html = marked
      .parse(source)
      .replaceAll(/<h2>(.*?)</g, (_, title) => `<h2 id="${title.toLowerCase().replaceAll(' ', '-')}">${title}<`)
      .replaceAll(/href="([\w-]+)\.md/g, 'href="/rules/$1')
      // The rest of the manual is not served.
      .replaceAll(/<a href="\.\.\/[^>]*>(.*?)<\/a>/gs, '$1');
    // Vite copies a picture into the build, and rewrites its address, where it finds this form.
    const withPictures = JSON.stringify(html).replaceAll(
      /<img src=\\"(.*?)\\"/g,
      (_, path) => `<img loading=\\"lazy\\" src=\\"" + new URL('${path}', import.meta.url).pathname + "\\"`,
    );
    return `export default ${withPictures};`;
  },
};

// Left to itself the bundler makes a phone fetch some forty small files, and each request costs it time.
const groups = [
  {
    name: 'shell',
    test: /node_modules.svelte|engine.public|public.breach|web.(routes|games.list|consoles.(Consoles|Faceplate|Health|live)|station.(Guest|Held|guest)|play.(?!Plain)|shell.(?!QrCode|AddressChoice))/,
    priority: 2,
  },
  // A group takes in whatever it imports. Without these, one game's page would fetch another's for the parts they share.
  {
    name: 'stage',
    test: /web.(audience.Choices|games.order-draft|stage.(PhoneMoments|RaceLine|SoundButton|show|scatter))/,
    priority: 1,
  },
  { name: 'stage-styles', test: /web.stage.(styles|stage.css)|fontsource/, priority: 1 },
  { name: 'stage-art', test: /web.stage.(Planet|HowTo)/, priority: 1 },
  { name: 'exploration', test: /web.games.exploration.(Play|captain|chart|steps)/ },
  {
    name: 'fantasy-trek',
    test: /web.games.fantasy-trek.(show.FleetPage|duel|DuelDetails|Orders|Stances|art.(Die|Token|Blast))/,
  },
  { name: 'fantasy-battle', test: /web.games.fantasy-trek.battle/ },
  { name: 'fantasy-campaign', test: /web.games.fantasy-trek.campaign.(Campaign|MapPieces)/ },
];

/** Has Chromium compile a file on another thread as it arrives, and not function by function as the page is drawn. */
const compileAhead = {
  name: 'compile-ahead',
  // The hint counts only at the very top, where Vite puts a line of its own late in the build.
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) if (file.code) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** Vite credits only the packages whose scripts it bundles, and the typeface's licence must travel with it too. */
const creditTypeface = {
  name: 'credit-typeface',
  writeBundle({ dir }) {
    const licence = readFileSync('node_modules/@fontsource/oxanium/LICENSE', 'utf8');
    appendFileSync(`${dir}/third-party-licences.txt`, `\n## @fontsource/oxanium (OFL-1.1)\n\n${licence}`);
  },
};

export default defineConfig({
  root: 'web',
  plugins: [
    svelte({ configFile: '../svelte.config.js' }),
    markdown,
    compileAhead,
    creditTypeface,
    compression({ algorithms: ['gzip'] }),
  ],
  build: {
    // web/index.html names the same browsers to anybody who has an older one.
    target: ['safari15.4', 'ios15.4', 'chrome108', 'firefox121'],
    outDir: '../dist/web',
    emptyOutDir: true,
    license: { fileName: 'third-party-licences.txt' },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups } } },
  },
});
