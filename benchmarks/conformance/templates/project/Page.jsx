import { createElement, useEffect, useState } from "react";
import { Link, Redirect, useNavigation } from "./navigation.jsx";
import settings from "./settings.json";
import { SKELETON_MS, SPLASH_MS, introIsDue, introView, notFoundView, pageView, timeOfDay } from "./view.js";

function useTimeout(wanted, delay, act) {
  useEffect(() => {
    if (!wanted) return;
    const timer = setTimeout(act, delay);
    return () => clearTimeout(timer);
  }, []);
}

function Clock() {
  const [time, setTime] = useState(timeOfDay);
  useEffect(() => {
    const timer = setInterval(() => setTime(timeOfDay()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <span className="muted">{time}</span>;
}

export function Page({ content }) {
  const { path, go, back, parameter, routeState } = useNavigation();
  const [state, setState] = useState({ loading: settings.arrival === "skeleton" });
  const update = (change) => setState((old) => ({ ...old, ...change }));
  useTimeout(state.loading, SKELETON_MS, () => update({ loading: false }));
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);
  const [item] = useState(content.itemFrom === "parameter" ? parameter : routeState?.item);
  if (content.itemFrom && !item) return <Redirect to={settings.home} />;
  const link = (to, routeState, props, children) => createElement(Link, { to, state: routeState, ...props }, ...children);
  return pageView({ h: createElement, settings, state, update, path, go, back, item, link, clock: () => <Clock /> }, content);
}

export function Intro({ children }) {
  const [open, setOpen] = useState(() => introIsDue(settings));
  const close = () => {
    localStorage.setItem("welcomed", "1");
    setOpen(false);
  };
  useTimeout(settings.intro === "timed_splash", SPLASH_MS, close);
  return (
    <>
      {(!open || settings.intro === "first_visit_dialog") && children}
      {open && introView(createElement, settings, close)}
    </>
  );
}

export const NotFound = () => notFoundView(createElement);
