// Reads the running app's route table from React's tree. Given a route, hands it to the router instead.
(goTo) => {
  const MAX_FIBERS = 50000;
  const paths = new Set();
  let [base, navigate] = ["", null];

  const join = (outer, path) => (path.startsWith("/") ? path : `${outer.replace(/\/?\*?$/, "")}/${path}`);
  const readRoutes = (routes, outer, depth = 0) => {
    for (const route of [routes].flat(4)) {
      const { path, children, nest } = route?.props ?? route ?? {};
      const full = typeof path === "string" ? join(outer, path) : outer;
      if (typeof path === "string") paths.add(full);
      if (children && depth < 8) readRoutes(children, nest || typeof path === "string" ? full : outer, depth + 1);
    }
  };
  const isRoute = (child) => typeof child?.props?.path === "string" || child?.props?.index === true || (child?.props?.element && child.props.children);

  const readProps = (props, outer) => {
    const { router, value, children } = props;
    if (router?.routesByPath) {
      Object.keys(router.routesByPath).forEach((path) => paths.add(path.replace(/\$(\w+)/g, ":$1")));
      base = router.basepath ?? base;
      navigate = (to) => router.navigate({ to });
    } else if (Array.isArray(router?.routes)) {
      readRoutes(router.routes, "/");
    }
    if (typeof props.basename === "string") base = props.basename;
    if (value?.navigator?.push && typeof value.basename === "string") {
      base = value.basename;
      navigate = (to) => value.navigator.push(join(base, to.slice(1)));
    }
    if (typeof value?.hook === "function" && value.base) base ||= value.base;
    // `useRoutes` keeps its table to itself, but shows the branch that matched.
    const matches = Array.isArray(value?.matches) ? value.matches : [];
    if (matches[0]?.route && !paths.size) readRoutes(matches[0].route, "/");
    if ([children].flat(4).some(isRoute)) readRoutes(children, outer);
    return matches.at(-1)?.pathnameBase ?? outer;
  };

  const roots = [document.body, ...document.querySelectorAll("body > *, body > * > *")].flatMap((element) => {
    const key = Object.keys(element ?? {}).find((name) => name.startsWith("__reactContainer$"));
    return key ? [[element[key].stateNode.current, "/"]] : [];
  });
  for (let count = 0; roots.length && count < MAX_FIBERS; count++) {
    const [fiber, outer] = roots.pop();
    const props = typeof fiber.type === "string" ? null : fiber.memoizedProps;
    const inner = props && typeof props === "object" ? readProps(props, outer) : outer;
    if (fiber.sibling) roots.push([fiber.sibling, outer]);
    if (fiber.child) roots.push([fiber.child, inner]);
  }

  if (goTo) return void navigate?.(goTo);
  return { paths: [...paths], base, can_navigate: !!navigate };
};
