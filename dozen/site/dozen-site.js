// Starts JupyterLite's console on this page's code. The console reads that from the address.

const { pathname } = location;
const wishes = { kernel: "python", code: document.body.dataset.code, hideCodeInput: 1, showBanner: 0 };
const tidyUp = () => history.replaceState(null, "", pathname);

// Files are kept by a service worker, which must be in charge of the page.
async function awaitStorage() {
  const workers = navigator.serviceWorker;
  if (!workers || workers.controller) return;
  if ((await workers.getRegistration())?.active && !sessionStorage.dozenReloaded) {
    sessionStorage.dozenReloaded = true; // a forced reload bypasses it, and a plain one does not
    location.reload();
  }
}

// Otherwise a browser may erase the visitor's work when it wants the room.
navigator.storage?.persist?.();

await awaitStorage().catch(console.warn);
history.replaceState(null, "", `${pathname}?${new URLSearchParams(wishes)}`);
new MutationObserver((_changes, observer) => {
  if (!document.querySelector(".jp-CodeConsole")) return;
  observer.disconnect();
  tidyUp();
  delete sessionStorage.dozenReloaded;
}).observe(document.body, { childList: true, subtree: true });
await import("./config-utils.js");
