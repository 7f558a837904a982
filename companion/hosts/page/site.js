// The static site: Python runs in this browser, and a service worker keeps it all for offline.
Object.assign(flet, {
  pyodide: true,
  pyodideUrl: `${base}pyodide/pyodide.mjs`,
  appPackageUrl: "app.zip",
  pythonModuleName: "main",
  micropipIncludePre: false,
});

// Flutter would take the loading screen away long before Python has started.
const loading = document.getElementById("loading");
loading.id = "starting";
const step = (done, words) => {
  loading.querySelector("progress").value = done;
  loading.querySelector("span").textContent = words;
};

const connect = jsConnect;
jsConnect = async (...values) => {
  step(0.85, "Starting…");
  try {
    await connect(...values);
  } finally {
    loading.remove();
  }
  navigator.storage?.persist?.();
  // The worker keeps what it saw us fetch; these may be wanted later, offline.
  navigator.serviceWorker?.controller?.postMessage("keep the rest");
};

(async () => {
  step(0.02, "Loading Tableside…");
  if (navigator.serviceWorker) {
    let bytes = 0;
    navigator.serviceWorker.onmessage = ({ data }) => {
      bytes += data.bytes;
      const done = Math.min(1, bytes / data.expected);
      if (loading.querySelector("progress").value < 0.85) step(0.8 * done, `Loading Tableside… ${Math.round(100 * done)}%`);
    };
    // Waiting until it is in control means that everything is downloaded once, not twice.
    const inControl = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    const registered = navigator.serviceWorker.register("sw.js");
    if (!navigator.serviceWorker.controller) {
      await Promise.race([registered.then(() => inControl), new Promise((wake) => setTimeout(wake, 4000))]).catch(() => {});
    }
    registered.catch(() => {});
  }
  document.body.append(Object.assign(document.createElement("script"), { src: "flutter_bootstrap.js" }));
})();
