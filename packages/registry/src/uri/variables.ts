/** The decoded variables of a URI. An exploded variable, such as `{/path*}`, is a list. */
export type VariableValues = Readonly<Record<string, string | readonly string[] | undefined>>;

type Expressions<T extends string, Found = never> = T extends `${string}{${infer Expression}}${infer Rest}`
  ? Expressions<Rest, Found | Expression>
  : Found;

type Split<List> = List extends `${infer First},${infer Rest}` ? First | Split<Rest> : List;

type InPath<Expression> = Expression extends `${'?' | '&'}${string}`
  ? never
  : Split<Expression extends `${'+' | '#' | '/' | '.'}${infer List}` ? List : Expression>;

type InQuery<Expression> = Expression extends `${'?' | '&'}${infer List}` ? Split<List> : never;

type Name<Variable> = Variable extends `${infer Bare}*` ? Bare : Variable & string;

type Value<Variable> = Variable extends `${string}*` ? string[] : string;

type Fields<Expression> = { [V in InPath<Expression> & string as Name<V>]: Value<V> } & {
  [V in InQuery<Expression> & string as Name<V>]?: Value<V>;
};

/** The variables of a URI template: `Variables<'shop://{sku}{?lang}'>` is `{ sku: string; lang?: string }`. */
export type Variables<T extends string> = string extends T
  ? VariableValues
  : Fields<Expressions<T>> extends infer All
    ? { [Key in keyof All]: All[Key] }
    : never;
