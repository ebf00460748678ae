export const COLLECTION_LIMITS = { megabytes: 100, games: 200_000 };
