// The little statistics that the benchmark needs.

export const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);

export function percentile(values: number[], rank: number): number {
  return Float64Array.from(values).sort()[Math.floor(((values.length - 1) * rank) / 100)] ?? NaN;
}

export function median(values: number[]): number {
  const [sorted, middle] = [Float64Array.from(values).sort(), (values.length - 1) / 2];
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}
