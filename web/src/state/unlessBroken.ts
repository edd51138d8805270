/** Gives undefined where storage is forbidden or full, or holds nonsense. */
export function unlessBroken<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
