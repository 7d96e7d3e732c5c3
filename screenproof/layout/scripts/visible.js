// The lines of text that a person can see, and the places where images are drawn, in page coordinates.
// Lines are put together from where words lie, so the markup round them makes no difference.
({ wholePage, maxHeight, maxWords }) => {
  const SMALLEST_FONT = 5;
  // In font sizes. labels.py has the same rule for ink, which lies a little further apart than glyph boxes.
  const LABEL_GAP = 0.75;
  const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}\p{M}])+-?|\S/gu;
  const PICTOGRAM = /^(?![\0-\u25ff])[\p{Extended_Pictographic}\p{Co}\p{Regional_Indicator}\p{Emoji_Modifier}]|^[\p{Cf}\p{M}]+$/u;
  const LETTER = /[\p{L}\p{N}]/u;
  const CLINGING = /^[\p{P}\p{Sc}°+]$/u;
  const ICON_FONT = /^[^,]*(material (icons|symbols)|awesome|iconfont)/i;
  const DRAWN = new Set(["img", "canvas", "video", "svg", "iframe", "object", "embed"]);
  const UNTYPED = /^(checkbox|radio|range|color|file|hidden|image|password)$/;

  const DEEPEST = 400;

  // A form's controls hide the form's own members of the same name.
  const MEMBERS = /^(childNodes|shadowRoot|localName|nodeType|assignedSlot|parent(Element|Node)|getRootNode|checkVisibility|getBoundingClientRect)$/;
  for (const control of document.querySelectorAll("form [name], form [id], [form]")) {
    for (const name of ["name", "id"]) if (MEMBERS.test(control.getAttribute(name))) control.removeAttribute(name);
  }

  const scrolled = { left: scrollX, top: scrollY };
  const height = wholePage ? Math.min(Math.max(document.scrollingElement?.scrollHeight ?? 0, innerHeight), maxHeight) : innerHeight;
  const scrollBy = (top) => scrollTo({ left: scrolled.left, top, behavior: "instant" });
  if (wholePage) scrollBy(0);

  const memo = (compute, known = new Map()) => (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const rgba = memo((colour) => {
    const plain = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(colour);
    if (plain) return [+plain[1], +plain[2], +plain[3], +(plain[4] ?? 1)];
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = "#000";
    pen.fillStyle = colour === "none" ? "transparent" : colour;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    return [red, green, blue, alpha / 255];
  });
  const measure = (font, text) => Object.assign(pen, { font }).measureText(text);
  const metrics = memo((font) => measure(font, "x"));
  const styleOf = memo((element) => getComputedStyle(element));
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  const inherited = (own, join, root) => {
    const lookUp = memo((element) => (element ? join(own(styleOf(element)), lookUp(parentOf(element))) : root));
    return lookUp;
  };
  const opacityOf = inherited((style) => style.opacity * (/opacity\(([\d.]+)/.exec(style.filter)?.[1] ?? 1), (a, b) => a * b, 1);
  const isPinned = inherited((style) => /fixed|sticky/.test(style.position), (a, b) => a || b, false);
  const paintsThroughText = inherited((style) => style.backgroundClip.includes("text"), (a, b) => a || b, false);

  // How an element writes, or null if nothing that it writes can be read.
  const penFor = (element, style) => {
    const size = parseFloat(style.fontSize);
    const colour = rgba(element instanceof SVGElement ? style.fill : style.webkitTextFillColor);
    const clear = colour[3] * opacityOf(element) < 0.1;
    if (!size || style.visibility !== "visible" || ICON_FONT.test(style.fontFamily)) return null;
    if (clear && !(paintsThroughText(element) && opacityOf(element) >= 0.1)) return null;
    const font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = metrics(font);
    const capitals = style.textTransform === "uppercase";
    return { element, font, size, ascent, descent, capitals, colour: clear ? null : colour.slice(0, 3) };
  };

  // A stretch is the words of one node on one line.
  const stretches = [];
  const images = [];
  let wordCount = 0;
  const isOnPage = (box) => box.width > 0 && box.width + box.height < 1e6 && box.right > 0 && box.left < innerWidth && box.bottom > 0 && box.top < height;
  const toWord = (text, box, writer, place) => {
    // A transform or a viewBox changes the size that is seen.
    const zoom = box.height / (writer.ascent + writer.descent || 1);
    const size = writer.size * (Math.abs(zoom - 1) > 0.12 ? zoom : 1);
    const baseline = box.top + writer.ascent * zoom;
    return { text: writer.capitals ? text.toUpperCase() : text, left: box.left, right: box.right, baseline, size, writer, place };
  };
  const addWords = (words) => {
    let stretch;
    for (const word of words) {
      if (!(word.size >= SMALLEST_FONT) || PICTOGRAM.test(word.text) || wordCount++ >= maxWords) continue;
      if (!stretch || Math.abs(stretch[0].baseline - word.baseline) > 1) stretches.push((stretch = []));
      stretch.push(word);
    }
  };

  const range = document.createRange();
  function* wordsIn(node, writer, pattern, start = 0, end = node.length) {
    for (const { 0: text, index } of node.data.slice(start, end).matchAll(pattern)) {
      const place = [node, start + index, start + index + text.length];
      range.setStart(node, place[1]);
      range.setEnd(node, place[2]);
      const boxes = [...range.getClientRects()].filter((box) => box.width > 0);
      const broken = boxes.some((box) => Math.abs(box.top - boxes[0].top) > 1);
      if (broken && pattern === WORD) yield* wordsIn(node, writer, /\S/gu, place[1], place[2]);
      else if (boxes.length && isOnPage(boxes[0])) yield toWord(text, boxes[0], writer, place);
      if (wordCount >= maxWords) return;
    }
  }

  // Form controls and generated content have no text node, so their words are placed by measuring them.
  const addMeasured = (text, element, style, side, atTop) => {
    const writer = LETTER.test(text) && penFor(element, style);
    if (!writer) return;
    const outer = element.getBoundingClientRect();
    const own = styleOf(element);
    const inset = (edge) => parseFloat(own[`padding${edge}`]) + parseFloat(own[`border${edge}Width`]);
    const [start, end] = [outer.left + inset("Left"), outer.right - inset("Right")];
    const [upper, lower] = [outer.top + inset("Top"), outer.bottom - inset("Bottom")];
    const width = measure(writer.font, text).width;
    const tall = writer.ascent + writer.descent;
    const top = upper + ((atTop ? parseFloat(style.lineHeight) || tall : lower - upper) - tall) / 2;
    const left = side(start, end - width);
    const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => {
      const x = left + measure(writer.font, text.slice(0, index)).width;
      return [word, new DOMRect(x, top, measure(writer.font, word).width, tall)];
    });
    addWords(words.filter(([, box]) => isOnPage(box) && box.left < end).map(([word, box]) => toWord(word, box, writer)));
  };
  const aligned = (style) => (first, last) => {
    const centred = /center/.test(style.textAlign) || (/flex|grid/.test(style.display) && style.justifyContent === "center");
    return centred ? (first + last) / 2 : /right|end/.test(style.textAlign) ? last : first;
  };
  const addControl = (control, style) => {
    if (UNTYPED.test(control.type) && (control.type !== "password" || control.value)) return;
    const value = control.localName === "select" ? (control.selectedOptions[0]?.label ?? "") : control.value;
    const text = (value || control.placeholder || "").split("\n")[0].slice(0, 300);
    const writing = value ? style : getComputedStyle(control, "::placeholder");
    addMeasured(text, control, writing, aligned(style), control.localName === "textarea");
  };
  const addGenerated = (element, which, style) => {
    const text = /^"(.{1,300})"$/.exec(style.content)?.[1];
    if (!text) return;
    range.selectNodeContents(element);
    const inner = range.getBoundingClientRect();
    const beside = which === "::before" ? (first, last) => inner.left - (element.getBoundingClientRect().right - last) : () => inner.right;
    const start = (first, last) => Math.max(first, beside(first, last));
    addMeasured(text, element, style, inner.width ? start : aligned(styleOf(element)), inner.width > 0);
  };

  const hasImage = (style) => /url\(|image-set\(/.test(style.backgroundImage + style.content + style.borderImageSource + style.maskImage);
  const visit = (element, depth) => {
    const style = styleOf(element);
    if (style.display === "none" || depth > DEEPEST) return;
    const shown = style.display === "contents" || element.checkVisibility({ opacityProperty: true });
    let drawn = DRAWN.has(element.localName) || hasImage(style);
    if (shown && !(element instanceof SVGElement)) {
      for (const which of ["::before", "::after"]) {
        const generated = getComputedStyle(element, which);
        if (generated.content === "none" || generated.display === "none") continue;
        if (hasImage(generated) && /fixed|absolute/.test(generated.position)) images.push([0, 0, innerWidth, height]);
        drawn ||= hasImage(generated);
        addGenerated(element, which, generated);
      }
    }
    if (shown && drawn) {
      const fillsPage = element === document.body || element === document.documentElement;
      const box = fillsPage ? new DOMRect(0, 0, innerWidth, height) : element.getBoundingClientRect();
      if (isOnPage(box)) images.push([box.x, box.y, box.width, box.height]);
    }
    if (/^(input|textarea|select)$/.test(element.localName)) return shown && addControl(element, style);
    for (const node of [...(element.shadowRoot?.childNodes ?? []), ...element.childNodes]) {
      if (node.nodeType === Node.ELEMENT_NODE) visit(node, depth + 1);
      else if (shown && node.nodeType === Node.TEXT_NODE && node.data.trim()) {
        const holder = parentOf(node);
        const writer = penFor(holder, styleOf(holder));
        if (writer) addWords(wordsIn(node, writer, WORD));
      }
    }
  };

  // The share of light that an element in front of some text stops.
  const cover = memo((element) => {
    const style = styleOf(element);
    const gradient = style.backgroundImage.includes("gradient") && !/rgba|transparent|\/ 0/.test(style.backgroundImage);
    const picture = style.backgroundImage.includes("url(") || (DRAWN.has(element.localName) && element.localName !== "svg");
    const frosted = /blur\(([\d.]+)px/.exec(style.backdropFilter)?.[1] >= 4;
    const fill = rgba(element instanceof SVGGeometryElement ? style.fill : style.backgroundColor)[3];
    return (gradient || picture || frosted ? 1 : fill) * opacityOf(element);
  });
  // Nothing behind a modal dialog answers a hit test, so its place is judged from boxes alone.
  const modal = [...document.querySelectorAll("dialog:modal")].at(-1);
  const holds = (element, [x, y]) => {
    const box = element.getBoundingClientRect();
    return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  };
  const showsBehindModal = (own, point) => {
    for (let element = own; element && element !== document.body; element = parentOf(element)) {
      if (styleOf(element).overflow !== "visible" && !holds(element, point)) return false;
    }
    return !document.elementsFromPoint(...point).some((front) => modal.contains(front) && holds(front, point) && cover(front) > 0.88);
  };

  const origin = scrollY;
  const isSeenAt = (word, x) => {
    const y = word.baseline - word.size * 0.35;
    if (y < 0 || y >= height) return false;
    if (wholePage && (y < scrollY || y >= scrollY + innerHeight)) scrollBy(y < innerHeight ? 0 : y - innerHeight / 8);
    let own = word.writer.element;
    while (styleOf(own).display === "contents" && parentOf(own)) own = parentOf(own);
    const root = own.getRootNode();
    const point = [x, y - (scrollY - origin)];
    if (root.elementFromPoint(...point) === own) return true;
    if (modal && root === document && !modal.contains(own)) {
      word.writer.colour = null;
      return showsBehindModal(own, point);
    }
    let [light, tint] = [1, [0, 0, 0]];
    for (const element of root.elementsFromPoint(...point)) {
      if (element === own) {
        if (light > 0.12) word.writer.dimmed = word.writer.colour?.map((value, channel) => Math.round(tint[channel] + light * value));
        return light > 0.12;
      }
      // A fixed bar covers only what it lies over before the page is scrolled.
      if (scrollY !== origin && isPinned(element)) continue;
      tint = tint.map((value, channel) => value + light * cover(element) * rgba(styleOf(element).backgroundColor)[channel]);
      light *= 1 - cover(element);
    }
    return false;
  };
  const middle = (word) => (word.left + word.right) / 2;
  const seenPart = (stretch) => {
    const [first, last] = [stretch[0], stretch.at(-1)];
    const short = last.right - first.left < first.size * 2;
    const samples = stretch.filter((_, index) => index % 4 === 2).map((word) => [word, middle(word)]);
    const ends = [[first, first.left + first.size / 4], [last, last.right - last.size / 4]];
    const points = short ? [[first, (first.left + last.right) / 2]] : [...ends, ...samples];
    if (points.every(([word, x]) => isSeenAt(word, x))) return stretch;
    return stretch.flatMap((word) => {
      const seen = [word.left + 1, word.right - 1].filter((x) => isSeenAt(word, x)).length;
      if (seen !== 1 || !word.place) return seen ? [word] : [];
      const drop = scrollY - origin;
      const letters = [...wordsIn(word.place[0], word.writer, /\S/gu, word.place[1], word.place[2])];
      return letters.map((letter) => ({ ...letter, baseline: letter.baseline + drop })).filter((letter) => isSeenAt(letter, middle(letter)));
    });
  };

  const joinIntoLines = (words) => {
    const lines = [];
    const byRow = memo(() => []);
    for (const word of words.sort((a, b) => a.left - b.left)) {
      const row = Math.round(word.baseline / 8);
      const continues = (line) => {
        const last = line.at(-1);
        const [gap, size] = [word.left - last.right, Math.max(word.size, last.size)];
        return Math.abs(last.baseline - word.baseline) < size * 0.3 && gap > -size * 0.25 && gap < size * LABEL_GAP;
      };
      const near = [row, row - 1, row + 1].flatMap((index) => byRow(index).slice(-4));
      const repeats = (line) => line.at(-1).text === word.text && Math.hypot(line.at(-1).left - word.left, line.at(-1).baseline - word.baseline) < 2;
      if (near.some(repeats)) continue;
      const line = near.find(continues);
      if (line) line.push(word);
      else byRow(row).push(lines[lines.push([word]) - 1]);
    }
    return lines;
  };
  const touches = (before, after) => after.left - before.right < Math.min(before.size, after.size) * 0.12;
  // Bullets, arrows and stars at either end are left to count as icons.
  const describe = (line) => {
    let start = line.findIndex((word) => LETTER.test(word.text));
    let end = line.findLastIndex((word) => LETTER.test(word.text));
    if (start < 0) return [];
    while (start > 0 && CLINGING.test(line[start - 1].text) && touches(line[start - 1], line[start])) start--;
    while (line[end + 1] && CLINGING.test(line[end + 1].text) && touches(line[end], line[end + 1])) end++;
    const words = line.slice(start, end + 1);
    const text = words.map((word, index) => (index && !touches(words[index - 1], word) ? " " : "") + word.text).join("");
    const { size, baseline } = words.reduce((largest, word) => (word.size > largest.size ? word : largest));
    const box = [words[0].left, baseline - size * 1.02, words.at(-1).right - words[0].left, size * 1.34];
    const { dimmed, colour } = words.find((word) => LETTER.test(word.text)).writer;
    return [{ text: text.toWellFormed(), box, size, colour: dimmed ?? colour }];
  };

  // What takes no taps can still hide text, and can still be read.
  const solid = new CSSStyleSheet();
  solid.replaceSync("*:not(#a#b#c) { pointer-events: auto !important }");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, solid];
  const inert = [...document.querySelectorAll("[inert]")];
  for (const element of inert) element.removeAttribute("inert");
  try {
    if (document.documentElement) visit(document.documentElement, 0);
    stretches.sort((a, b) => a[0].baseline - b[0].baseline);
    return { height, images, lines: joinIntoLines(stretches.flatMap(seenPart)).flatMap(describe) };
  } finally {
    for (const element of inert) element.setAttribute("inert", "");
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== solid);
    if (wholePage) scrollBy(0);
  }
};
