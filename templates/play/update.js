// Has the static site kept for use offline, and offers a new version once that has arrived whole.
engine.load().then(async () => {
  // Without HTTPS or storage there is no service worker, and the site works online only.
  const registration = await (async () => navigator.serviceWorker.register("offline.js"))().catch(() => null);
  if (!registration) return;
  const offer = () => {
    find("#new-version", HTMLElement).hidden = !(registration.waiting && registration.active);
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  onClick("#update", () => registration.waiting?.postMessage("take over"));

  // Every open board must move to the new version together, since its engine has. The games are saved.
  let isControlled = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) location.reload();
    isControlled = true;
  });
  // On a home screen the page may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
});
