export const DRIVER: 'sqlite12' | 'sqlite13';
