/** Version 13 comes ready-made, but crashes the process without Node-API 10, which Node 20 and early 22 lack. */
export const DRIVER = Number(process.versions.napi) >= 10 ? 'sqlite13' : 'sqlite12';
