// Reads the files in locales/ with their comments, for the type generator and the checks.
import { readFileSync } from 'node:fs';
import * as fluent from '@fluent/syntax';

export interface Entry {
  id: string;
  /** The comment above it. */
  comment: string;
  /** Its arguments. One that picks a plural form, or is formatted as a number, must be a number. */
  variables: Map<string, 'number' | 'string | number'>;
  selects: fluent.SelectExpression[];
}

class Reader extends fluent.Visitor {
  readonly variables: Entry['variables'] = new Map();
  readonly selects: fluent.SelectExpression[] = [];

  override visitVariableReference({ id }: fluent.VariableReference): void {
    if (!this.variables.has(id.name)) this.variables.set(id.name, 'string | number');
  }

  override visitSelectExpression(select: fluent.SelectExpression): void {
    this.selects.push(select);
    this.noteNumber(select.selector);
    this.genericVisit(select);
  }

  override visitFunctionReference(call: fluent.FunctionReference): void {
    for (const argument of call.arguments.positional) this.noteNumber(argument);
  }

  private noteNumber(node: fluent.SyntaxNode): void {
    if (node instanceof fluent.VariableReference) this.variables.set(node.id.name, 'number');
  }
}

/** A file's messages, and a line for each part of it that cannot be read. */
export function readMessages(locale: string): { entries: Entry[]; errors: string[] } {
  const source = readFileSync(new URL(`../locales/${locale}.ftl`, import.meta.url), 'utf8');
  const { body } = fluent.parse(source, { withSpans: true });
  const entries = body
    .filter((entry) => entry instanceof fluent.Message)
    .map((message) => {
      const reader = new Reader();
      reader.visit(message);
      const { variables, selects } = reader;
      return { id: message.id.name, comment: message.comment?.content ?? '', variables, selects };
    });
  const errors = body
    .filter((entry) => entry instanceof fluent.Junk)
    .flatMap(({ annotations }) => annotations)
    .map(({ span, message }) => `line ${fluent.lineOffset(source, span?.start ?? 0) + 1}: ${message}`);
  return { entries, errors };
}
