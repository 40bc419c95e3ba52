// CodeMirror, with the stepper's colours.
import { javascript, javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";

const colours = tagHighlighter([
  { tag: tags.comment, class: "comment" },
  { tag: [tags.keyword, tags.bool], class: "keyword" },
  { tag: [tags.string, tags.regexp], class: "string" },
  { tag: tags.number, class: "number" },
]);

export class Editor {
  #view;
  #language = new Compartment();

  constructor(parent, onChange) {
    this.#view = new EditorView({
      parent,
      extensions: [
        basicSetup,
        syntaxHighlighting(colours),
        this.#language.of(javascript()),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Program" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
      ],
    });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  set text(insert) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  set typescript(typescript) {
    this.#view.dispatch({ effects: this.#language.reconfigure(javascript({ typescript })) });
  }

  underline(problems) {
    const { state } = this.#view;
    const diagnostics = problems
      .filter((problem) => problem?.line && !problem.file && problem.line <= state.doc.lines)
      .map(({ line, column, message }) => {
        const { from, to, text } = state.doc.line(line);
        // The model's columns count characters.
        return { from: from + [...text].slice(0, column - 1).join("").length, to, severity: "error", message };
      });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }
}

// For the stepper: each line's pieces, as [colour, text].
export function highlighted(text, typescript) {
  const lines = [[]];
  const tree = (typescript ? typescriptLanguage : javascriptLanguage).parser.parse(text);
  const addPiece = (piece, colour) => lines.at(-1).push([colour, piece]);
  highlightCode(text, tree, colours, addPiece, () => lines.push([]));
  return lines;
}
