declare module "saxen" {
  type Decode = (text: string) => string;
  type Attributes = () => Record<string, string | undefined>;

  export class Parser {
    on(event: "openTag", listener: (name: string, attributes: Attributes) => void): this;
    on(event: "closeTag", listener: (name: string) => void): this;
    on(event: "text", listener: (text: string, decode: Decode) => void): this;
    write(chunk: string): this;
    end(): void;
  }
}
