/** The hash that names this release. */
declare const RELEASE: string;
/** The paths, from the site's root, that offline play needs. */
declare const FILES: string[];
