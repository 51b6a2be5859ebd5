export interface Attachment {
  name: string;
  data: Buffer;
  /** For a picture, its alt text. */
  description: string;
}
