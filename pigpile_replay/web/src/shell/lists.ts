// Changed copies of a list, and searching a sorted one. The oldest browsers have no `with` or `toSpliced`.

/** With `item` at `index`, which may be one past the end. */
export function replaced<T>(list: readonly T[], index: number, item: T) {
  return [...list.slice(0, index), item, ...list.slice(index + 1)];
}

export function without<T>(list: readonly T[], index: number) {
  return list.filter((_, n) => n !== index);
}

/** How many of the rising `values` are at most `limit`. */
export function countUpTo(values: number[], limit: number) {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The nearest of the rising `indexes` after, or before, `index`. */
export function neighbour(indexes: number[], index: number, way: number): number | undefined {
  return way > 0 ? indexes[countUpTo(indexes, index)] : indexes[countUpTo(indexes, index - 1) - 1];
}
