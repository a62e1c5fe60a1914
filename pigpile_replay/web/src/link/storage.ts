// The browser's storage, which may be switched off or full. Values then last as long as the page.

export class Store {
  private memory = new Map<string, string>();

  /** `storage` is a function, since even naming `localStorage` can throw. */
  constructor(private prefix: string, private storage: () => Storage = () => localStorage) {}

  get<T>(key: string): T | undefined {
    try {
      return JSON.parse(this.memory.get(key) ?? this.storage().getItem(this.prefix + key) ?? "");
    } catch {
      return undefined;
    }
  }

  set(key: string, value: unknown) {
    try {
      this.storage().setItem(this.prefix + key, JSON.stringify(value));
      this.memory.delete(key);
    } catch {
      this.memory.set(key, JSON.stringify(value));
    }
  }

  remove(key: string) {
    this.memory.delete(key);
    try {
      this.storage().removeItem(this.prefix + key);
    } catch { /* it was in memory */ }
  }

  keys() {
    const keys = new Set(this.memory.keys());
    try {
      const storage = this.storage();
      for (let n = 0; n < storage.length; n++) {
        const key = storage.key(n) ?? "";
        if (key.startsWith(this.prefix)) keys.add(key.slice(this.prefix.length));
      }
    } catch { /* they are all in memory */ }
    return [...keys];
  }
}
