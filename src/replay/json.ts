import { type JSONVisitor, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { Failure } from '../lib/failure.js';
import { encodingAdvice } from '../lib/text-file.js';

const LENIENT = { allowTrailingComma: true };
const DEEPEST = 20;

/** JSON as people write it, with comments and trailing commas. What could be misread is refused by line and column. */
export function parseJson(text: string, file: string): unknown {
  if (text.trim() === '') throw new Failure(`${file}: the file is empty.`);
  const refuse = (line: number, column: number, problem: string): never => {
    throw new Failure(`${file}: line ${line + 1}, column ${column + 1}: ${problem}.${encodingAdvice(problem)}`);
  };
  const open: Set<string>[] = [];
  const begin = (_offset: number, _length: number, line: number, column: number): void => {
    if (open.push(new Set()) > DEEPEST) refuse(line, column, 'the brackets are nested too deeply to be a script');
  };
  const end = (): void => void open.pop();
  const visitor: JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty(key, _offset, _length, line, column) {
      if (open.at(-1)?.has(key)) refuse(line, column, `${JSON.stringify(key)} is given twice`);
      open.at(-1)?.add(key);
    },
    onError(error, offset, _length, line, column) {
      const problem = printParseErrorCode(error).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
      const why = /[“”‘’']/.test(text.charAt(offset)) ? 'use straight double quotes' : problem.toLowerCase();
      refuse(line, column, `this is not valid JSON (${why})`);
    },
  };
  visit(text, visitor, LENIENT);
  return parse(text, [], LENIENT);
}
