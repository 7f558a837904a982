// IndexedDB for browser.py. `add` refuses a taken place, so two tabs cannot overwrite each other.
(() => {
  const tabs = new BroadcastChannel("tableside");
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const opening = indexedDB.open("tableside", 1);
  opening.onupgradeneeded = () => ["tables", "entries"].forEach((name) => opening.result.createObjectStore(name));
  const database = done(opening);
  const logOf = (code) => IDBKeyRange.bound([code, 0], [code, Infinity]);

  const reads = {
    load: (tables, entries, code) =>
      Promise.all([tables.get(code), entries.getAllKeys(logOf(code)), entries.getAll(logOf(code))].map(done)),
    keys: async (tables, _, code) => (await done(tables.get(code)))?.keys ?? [],
  };
  const writes = {
    create(tables, entries, code, table, log) {
      tables.add(table, code);
      log.forEach((entry, at) => entries.add(entry, [code, at + 1]));
    },
    append: (_, entries, code, number, entry) => void entries.add(entry, [code, number]),
    async change(tables, _, code, changes) {
      const table = await done(tables.get(code));
      if (table) tables.put({ ...table, ...changes }, code);
    },
    remove(tables, entries, code) {
      tables.delete(code);
      entries.delete(logOf(code));
    },
  };

  async function transact(method, values) {
    const mode = method in writes ? "readwrite" : "readonly";
    const work = (await database).transaction(["tables", "entries"], mode, { durability: "strict" });
    const committed = new Promise((resolve, reject) => {
      work.oncomplete = resolve;
      work.onabort = () => reject(work.error);
    });
    const stores = [work.objectStore("tables"), work.objectStore("entries")];
    const [value] = await Promise.all([(writes[method] ?? reads[method])(...stores, ...values), committed]);
    if (method in writes) tabs.postMessage(values[0]);
    return value;
  }

  return {
    call: (method, values) =>
      transact(method, JSON.parse(values)).then(
        (value) => JSON.stringify({ value }),
        (error) => JSON.stringify({ error: error?.name ?? "AbortError" }),
      ),
    watch: (changed) => void (tabs.onmessage = (event) => changed(event.data)),
  };
})();
