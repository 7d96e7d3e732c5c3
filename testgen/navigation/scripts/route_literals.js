// Strings in the app's code that look like routes: for tables that React's tree does not show.
async () => {
  const own = [...document.scripts].filter((script) => !script.src || script.src.startsWith(location.origin));
  const read = (script) => (script.src ? fetch(script.src).then((reply) => reply.text(), () => "") : script.text);
  const code = (await Promise.all(own.map(read))).join("\n");
  const patterns = [/\bpath["']?:\s*["'`]([\w/:-]{1,80})["'`]/g, /["'`]#(\/[\w/-]{1,80})["'`]/g];
  return [...new Set(patterns.flatMap((pattern) => [...code.matchAll(pattern)].map((match) => match[1])))];
};
