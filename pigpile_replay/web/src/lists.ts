// Changed copies of a list. The oldest browsers have no `with` or `toSpliced`.

/** With `item` at `index`, which may be one past the end. */
export function replaced<T>(list: readonly T[], index: number, item: T) {
  return [...list.slice(0, index), item, ...list.slice(index + 1)];
}

export function without<T>(list: readonly T[], index: number) {
  return list.filter((_, n) => n !== index);
}
