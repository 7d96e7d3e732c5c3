// A Rollup plugin that passes React DOM's production files through unparsed. They are most of a small app's code,
// and a third of its bundling time, and none of them can be shaken out.
const fs = require("node:fs");

const FILES = /\/node_modules\/react-dom\/cjs\/react-dom(-client)?\.production(\.min)?\.js$/;
const PROVIDED = new Set(["exports", "require", "module", "global"]);

function canBeDeclared(word) {
  try {
    return Boolean(new Function(`"use strict"; async () => { let ${word}; }`));
  } catch {
    return false;
  }
}

// Rollup renames whatever in the project would hide a global that it sees used, such as a component named Map.
function wordsIn(source) {
  const words = new Set(source.match(/(?<![\w$]|[\w$)\]]\.)[A-Za-z_$][\w$]*/g));
  for (const [, own] of source.matchAll(/^function ([\w$]+)/gm)) words.delete(own);
  return [...words].filter((word) => !PROVIDED.has(word) && canBeDeclared(word));
}

module.exports = function verbatim() {
  const sources = [];
  return {
    name: "screenproof-verbatim",
    load(id) {
      const source = FILES.test(id) && fs.readFileSync(id, "utf8");
      if (!source || source.includes("process.env")) return null;
      const required = [...source.matchAll(/\brequire\(("[^"]+")\)/g)].map(([call, name]) => `${name}: ${call}`);
      const words = `() => ["screenproof-words", ${wordsIn(source)}]`;
      return `__screenproofVerbatim${sources.push(source) - 1}(exports, { ${required} }, ${words});`;
    },
    renderChunk: {
      order: "post",
      handler(code) {
        const wrapped = (_, index) =>
          `(function (exports, required) {\nconst require = (name) => required[name];\n${sources[index]}\n})`;
        return code.replace(/\[\s*"screenproof-words"[^\]]*\]/g, "0").replace(/__screenproofVerbatim(\d+)/g, wrapped);
      },
    },
  };
};
