export const loadingText = "Loading…";
export function drawn() {}
