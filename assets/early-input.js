export const untilLifted = () => Promise.resolve();
export function forgetSteps() {}
