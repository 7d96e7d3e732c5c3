// Gives axe-core's violations on this page, or null if the page shows nothing.
async () => {
  const ELEMENTS_SHOWN = 20;
  const isShown = (element) => {
    const box = element.getBoundingClientRect();
    return box.width > 1 && box.height > 1 && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  };
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const hasContent = (element) =>
    element.shadowRoot || hasText(element) || element.matches("img, svg, canvas, video, input, select, textarea, button");
  if (![...document.querySelectorAll("body, body *")].some((element) => hasContent(element) && isShown(element))) return null;

  /* axe-core goes here */

  const offender = (found) => ({
    selector: found.node.selector.flat().join(" "),
    html: found.node.element.outerHTML.slice(0, 200).toWellFormed(),
    problem: ([...found.none, ...found.all, ...found.any][0]?.message ?? "").slice(0, 300).toWellFormed(),
  });
  const violation = (rule) => ({
    rule: rule.id,
    impact: rule.impact,
    help: rule.help,
    help_url: rule.helpUrl,
    count: rule.violations.length,
    checked: rule.violations.length + rule.passes.length,
    elements: rule.violations.slice(0, ELEMENTS_SHOWN).map(offender),
  });
  // axe's own reporters work out a selector and markup for every element that passes, which only needs counting.
  const reporter = (rules, _, done) =>
    done({
      violations: rules.filter((rule) => rule.violations.length).map(violation),
      undecided: Object.fromEntries(rules.filter((rule) => rule.incomplete.length).map((rule) => [rule.id, rule.incomplete.length])),
    });
  window.axe.configure({ noHtml: true });
  return window.axe.run(document, { reporter, preload: false, iframes: false, rules: { "target-size": { enabled: true } } });
};
