// Makes the page's own text transparent, so that any words left in a screenshot are part of an image.
() => {
  const hide = (root) => {
    for (const element of root.querySelectorAll("*")) {
      element.style?.setProperty?.("transition", "none", "important");
      element.style?.setProperty?.("-webkit-text-fill-color", "transparent", "important");
      element.style?.setProperty?.("text-shadow", "none", "important");
      if (element instanceof SVGTextContentElement) element.style.setProperty("opacity", "0", "important");
      if (getComputedStyle(element).backgroundClip.includes("text")) element.style?.setProperty?.("background", "none", "important");
      if (element.shadowRoot instanceof ShadowRoot) hide(element.shadowRoot);
    }
  };
  hide(document);
};
