export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Prints each measure of two series side by side, with the ratio of the first to the second. */
export function compare(series: Record<string, Record<string, number>>) {
  const [[firstName, first], [secondName, second]] = Object.entries(series);
  const round = (value: number) => Number(value.toFixed(2));
  const rows = Object.keys(first).map((measure) => [
    measure,
    {
      [firstName]: round(first[measure]),
      [secondName]: round(second[measure]),
      ratio: round(first[measure] / second[measure]),
    },
  ]);
  console.table(Object.fromEntries(rows));
}

export function spread(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const [middle, high, worst] = [
    median(sorted),
    sorted[Math.ceil(0.95 * sorted.length) - 1],
    sorted.at(-1)!,
  ];
  return {
    count: values.length,
    median: +middle.toFixed(1),
    "95th": +high.toFixed(1),
    worst: +worst.toFixed(1),
  };
}
