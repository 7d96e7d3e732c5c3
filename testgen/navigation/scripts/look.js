// What a person sees on the page: its text, its controls and its bottom bars, with the names behind them.
() => {
  const MAX_ELEMENTS = 20000;
  const MAX_ITEMS = 600;
  const shared = window.__screenproof;
  const body = document.body ?? document.documentElement;
  const [width, height] = [innerWidth, innerHeight];
  const viewport = { left: 0, top: 0, right: width, bottom: height };
  const areaOf = (box) => Math.max(box.right - box.left, 0) * Math.max(box.bottom - box.top, 0);
  const overlap = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const screenShare = (box) => areaOf(overlap(box, viewport)) / (width * height);
  const rounded = (box) => [box.left, box.top, box.right - box.left, box.bottom - box.top].map(Math.round);
  const alphaOf = (colour) => Number(/(?:^rgba\(.*,|\/)\s*([\d.]+)\)$/.exec(colour)?.[1] ?? 1);
  const reactData = (element, prefix) => element[Object.keys(element).find((key) => key.startsWith(prefix))];
  const nameOf = (type) => (type && typeof type !== "string" && (type.displayName || type.name || nameOf(type.render ?? type.type))) || "";

  const CONTROLS = "a[href], button, input, select, textarea, summary, label[for], [role=button], [role=tab], [role=link], [role=menuitem], [role=switch]";
  const WIRED = "a[href], input, summary, label, form button, [popovertarget], [commandfor]";
  const HANDLERS = ["onClick", "onMouseDown", "onMouseUp", "onPointerDown", "onPointerUp", "onFocus"];
  const ICON_FONT = /material|icon|awesome/i;
  const isGraphic = (element) => /^(svg|img|canvas|video|iframe)$/.test(element.localName);

  const nodes = new Map();
  const texts = [];
  const controls = [];
  const rows = [];
  const components = new Set();
  const skeleton = new Set();
  const graphics = [];
  const ignoringPointer = [];

  // `reach` is where content can be scrolled into sight, and `view` is where it is in sight now.
  const regionInside = (region, element, style, box) => {
    if (element === body && getComputedStyle(document.documentElement).overflow === "visible") return region;
    if (style.overflow === "visible" || style.display === "inline" || style.display === "contents") return region;
    const reach = overlap(region.reach, box);
    if (!areaOf(reach)) return { ...region, reach };
    if (/auto|scroll/.test(style.overflowX)) reach.right = box.left + element.scrollWidth;
    if (/auto|scroll/.test(style.overflowY)) reach.bottom = box.top + element.scrollHeight;
    if (element.scrollTop) reach.top -= element.scrollTop;
    if (element.scrollLeft) reach.left -= element.scrollLeft;
    return { reach, view: overlap(region.view, box), outer: region, layers: [] };
  };

  const componentsOf = (element) => {
    const found = [];
    let fiber = reactData(element, "__reactFiber$")?.return;
    for (; fiber && typeof fiber.type !== "string"; fiber = fiber.return) found.push(fiber);
    return found;
  };
  const iconWords = (element, style) => {
    const owners = componentsOf(element).slice(0, 3);
    return [
      ...owners.flatMap(({ type, memoizedProps: props }) => [nameOf(type), props?.name, props?.icon, props?.type]),
      ...[...element.classList].filter((name) => /icon|lucide|^(fa|bi|ri|ph|mdi)-/i.test(name)),
      element.dataset?.icon ?? element.dataset?.lucide,
      element.querySelector("use")?.getAttribute("href"),
      element.querySelector("title")?.textContent,
      ICON_FONT.test(style.fontFamily) && element.textContent,
    ].filter((word) => typeof word === "string" && word && word.length < 40);
  };

  const addControl = (element, node, facts) => {
    const control = { node, box: node.box, names: [], icons: [], outer: node.control, ...facts };
    control.index = controls.push(control) - 1;
    return (node.control = control);
  };
  const noteControl = (element, node, parent) => {
    const props = reactData(element, "__reactProps$");
    const handled = HANDLERS.some((name) => props?.[name]) || !!element.onclick;
    // A framework listens for every tap on its root.
    const listens = shared.listening.has(element) && !reactData(element, "__reactContainer$");
    const points = node.style.cursor === "pointer" && parent?.style.cursor !== "pointer";
    if (!(handled || listens || points || element.matches(CONTROLS))) return;
    addControl(element, node, { tappable: true, wired: handled || listens || !props || element.matches(WIRED) });
  };
  const noteGraphic = (element, node) => {
    const { box, style } = node;
    const drawn = isGraphic(element) || (element.localName === "i" && !element.textContent) || ICON_FONT.test(style.fontFamily);
    if (drawn || style.backgroundImage !== "none" || (!element.firstChild && alphaOf(style.backgroundColor))) graphics.push(node);
    if (!drawn || box.width > 72 || box.height > 72) return drawn;
    const control = node.control && screenShare(node.control.box) < 0.5 ? node.control : addControl(element, node, {});
    control.icons.push(...iconWords(element, style), ...(element.localName === "img" ? ["picture"] : []));
    return drawn;
  };
  const noteText = (element, node) => {
    const own = [...element.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
    let [text, box] = [own.map((child) => child.data).join(""), node.box];
    if (own.length && element.localName !== "textarea") {
      const range = new Range();
      range.setStartBefore(own[0]);
      range.setEndAfter(own.at(-1));
      box = range.getBoundingClientRect();
    } else if (element.matches("textarea, input:not([type=checkbox], [type=radio], [type=range], [type=password])")) {
      text = element.value || element.placeholder;
    } else if (element.localName === "select") {
      text = element.selectedOptions[0]?.text ?? "";
    }
    const inked = alphaOf(node.style.color) > 0.05 || node.style.backgroundClip === "text";
    if (!text.trim()) return;
    if (inked && areaOf(overlap(box, node.inside.reach)) > 8) texts.push({ node, box, text: text.trim().slice(0, 400) });
    else node.control?.names.push(text.trim().slice(0, 80));
  };

  const walk = (element, parent, selector) => {
    const style = getComputedStyle(element);
    if (style.display === "none" || nodes.size > MAX_ELEMENTS) return;
    const opacity = (parent?.opacity ?? 1) * style.opacity;
    if (opacity < 0.05 || (style.display !== "contents" && !element.checkVisibility())) return;
    const box = element.getBoundingClientRect();
    const fixed = style.position === "fixed";
    const container = (style.position === "absolute" ? parent?.positioned : parent?.inside) ?? page;
    const region = fixed ? { reach: viewport, view: viewport, outer: page, layers: [] } : container;
    const inside = regionInside(region, element, style, box);
    const positioned = style.position === "static" && style.transform === "none" ? parent?.positioned : inside;
    const pinned = fixed || style.position === "sticky" || !!parent?.pinned;
    const node = { element, selector, style, box, opacity, region, inside, positioned, pinned, control: parent?.control };
    nodes.set(element, node);
    if (style.pointerEvents === "none") ignoringPointer.push(element);

    let drawn = false;
    if (style.visibility === "visible") {
      node.shown = areaOf(overlap(box, region.reach)) > 1;
      if (node.shown) {
        if (element !== body) noteControl(element, node, parent);
        drawn = noteGraphic(element, node);
        const name = element.getAttribute("aria-label") || element.title || element.alt;
        if (name) node.control?.names.push(String(name).slice(0, 80));
        skeleton.add(`${element.localName}.${element.getAttribute("class") ?? ""}`);
        if (screenShare(box) > 0.12) componentsOf(element).forEach((fiber) => components.add(nameOf(fiber.type)));
        if (box.width > width * 0.4 && box.height > 24 && box.height < 150 && element.childElementCount > 1) rows.push(node);
      }
      if (!drawn || element.localName === "svg") noteText(element, node);
    }
    if (drawn && !(element.localName === "svg" && element.querySelector("text"))) return;
    let position = 0;
    for (const child of element.children) walk(child, node, `${selector}>:nth-child(${++position})`);
  };
  const scroller = document.scrollingElement ?? body;
  const pageBox = { left: 0, top: -scrollY, right: width, bottom: Math.max(scroller.scrollHeight - scrollY, height) };
  const page = { reach: pageBox, view: viewport, layers: [] };
  walk(body, null, "body");

  // front: in sight. away: a scroll away. dimmed: behind a dialog's scrim. hidden: behind another screen.
  const dialog = document.querySelector("dialog:modal");
  const layerInSight = ({ node, box }) => {
    const seen = overlap(box, node.region.view);
    if (areaOf(seen) < 1) return null;
    if (dialog && !dialog.contains(node.element)) return "dimmed";
    let layer = "front";
    for (const above of document.elementsFromPoint((seen.left + seen.right) / 2, (seen.top + seen.bottom) / 2)) {
      if (above.contains(node.element) || node.element.contains(above)) break;
      const cover = nodes.get(above);
      if (!cover) continue;
      const painted = isGraphic(above) ? above.localName !== "svg" : cover.style.backgroundImage !== "none" && !/rgba|\//.test(cover.style.backgroundImage);
      const alpha = Math.max(painted ? 1 : alphaOf(cover.style.backgroundColor), cover.style.backdropFilter === "none" ? 0 : 0.3) * cover.opacity;
      if (alpha > 0.05 && alpha < 0.9 && screenShare(cover.box) > 0.25) return "dimmed";
      if (alpha >= 0.9 && layer !== "hidden") layer = screenShare(cover.box) > 0.6 ? "hidden" : "away";
    }
    return layer;
  };
  const layerOutOfSight = (region) => {
    if (!region.layers.length) return region.outer ? layerOutOfSight(region.outer) : "away";
    const share = (layer) => region.layers.filter((other) => other === layer).length / region.layers.length;
    return ["dimmed", "hidden"].find((layer) => share(layer) > 0.5) ?? "away";
  };
  const inSightFirst = (items) => (items.length <= MAX_ITEMS ? items : items.filter((item, index) => index < MAX_ITEMS / 2 || (item.node.pinned && index > items.length - MAX_ITEMS / 2)));
  const [keptTexts, keptControls] = [inSightFirst(texts), inSightFirst(controls)];
  controls.forEach((control) => (control.index = null));
  keptControls.forEach((control, index) => (control.index = index));
  // An animation changes no markup, and unlike a style sheet it restyles only its own element.
  const madeSolid = ignoringPointer.map((element) => element.animate({ pointerEvents: "auto" }, { fill: "forwards" }));
  const items = [...keptTexts, ...keptControls];
  for (const item of items) {
    item.layer = layerInSight(item);
    for (let region = item.node.region; item.layer && region; region = region.outer) region.layers.push(item.layer);
  }
  for (const change of madeSolid) change.cancel();
  for (const item of items) item.layer ??= layerOutOfSight(item.node.region);

  // A row of like items: a tab bar, or a set of inner tabs.
  const controlsIn = (node) => keptControls.filter((control) => control.tappable && node.element.contains(control.node.element));
  const itemsOf = (node) =>
    [...node.element.children].flatMap((element) => {
      const child = nodes.get(element);
      if (!child) return [];
      const inner = controlsIn(child);
      if (inner.length > 1 && inner[0].node !== child) return itemsOf(child);
      if (inner.length) return [inner[0].node];
      return child.shown && (element.innerText?.trim() || element.querySelector("svg, img") || isGraphic(element)) ? [child] : [];
    });
  const sideBySide = (members) => members.every((member, index) => !index || member.box.left >= members[index - 1].box.right - 12);
  const bars = rows.flatMap((row) => {
    const members = itemsOf(row).sort((a, b) => a.box.left - b.box.left);
    if (members.length < 2 || members.length > 9 || !sideBySide(members)) return [];
    if (members.some((member) => (member.element.innerText ?? "").length > 30)) return [];
    const declared = !!row.element.closest("nav, footer, [role=tablist], [role=navigation]");
    const last = row.box.bottom > row.region.reach.bottom - 40 && row.region.reach.bottom >= height - 40;
    const describe = ({ selector, box, element, control }) => ({
      selector,
      box: rounded(box),
      text: element.innerText ?? "",
      control: (control && element.contains(control.node.element) ? control : keptControls.find((other) => element.contains(other.node.element)))?.index,
      style: [element, ...element.querySelectorAll("*")].map((part) => `${part.getAttribute("class")} ${part.getAttribute("style")}`).join(),
      marked: element.matches("[aria-selected=true], [aria-current], [aria-pressed=true], [data-state=active], .active, .selected"),
    });
    return [{ box: rounded(row.box), pinned: row.pinned, declared, last, items: members.map(describe) }];
  });

  const hash = (text) => {
    let [a, b] = [0x811c9dc5, 0x1b873593];
    for (let index = 0; index < text.length; index++) {
      a = Math.imul(a ^ text.charCodeAt(index), 0x01000193);
      b = Math.imul(b ^ text.charCodeAt(index), 0x5bd1e995) ^ (b >>> 15);
    }
    return `${(a >>> 0).toString(36)}-${(b >>> 0).toString(36)}`;
  };
  const listKey = (element) => {
    let fiber = reactData(element, "__reactFiber$");
    for (let depth = 0; fiber && depth < 6; depth++, fiber = fiber.return) if (fiber.key) return fiber.key;
  };
  const html = body.innerHTML;
  return {
    url: location.href,
    html: hash(html),
    markup: hash(html.replace(/>[^<]+</g, "><")),
    texts: keptTexts.map(({ node, box, text, layer }) => ({
      selector: node.selector,
      box: rounded(box),
      text,
      layer,
      size: parseFloat(node.style.fontSize),
      heading: !!node.element.closest("h1, h2, h3, [role=heading]"),
      control: node.control?.index,
    })),
    controls: keptControls.map(({ node: { element, selector }, box, layer, names, icons, tappable, wired, outer }) => ({
      selector,
      box: rounded(box),
      layer,
      names,
      icons,
      tappable,
      wired,
      outer: outer?.index,
      shape: hash(`${element.localName}.${element.getAttribute("class")}<${element.parentElement?.getAttribute("class")}`),
      link: element.localName === "a" && element.hasAttribute("href") ? String(element.href) : null,
      key: listKey(element),
      submits: !!element.form && /submit|image/.test(element.type),
    })),
    rows: bars,
    graphics: graphics.slice(0, MAX_ITEMS).map((node) => rounded(node.box)),
    components: [...components].filter(Boolean),
    skeleton: [...skeleton].slice(0, MAX_ITEMS).map(hash),
    ...shared.happenings,
  };
};
