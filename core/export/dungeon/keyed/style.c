#include "export/dungeon/keyed/style.h"

/* On paper only the maps and the passages are tinted, whatever the theme. */
static const struct {
    const char *screen, *paper;
} colors[] = {
    [DK_THEME_PARCHMENT] = {"--paper:#efe6d0;--box:#fffcf3;--ink:#2a221d;--faint:#5b4c3e;"
                            "--rule:#b3a386;--accent:#8c2420",
                            "--box:#f6efdd"},
    [DK_THEME_PRINT] = {"--paper:#fff;--box:#fff;--ink:#000;--faint:#333;--rule:#999;--accent:#000",
                        ""},
    [DK_THEME_BLUEPRINT] = {"--paper:#174a8b;--box:#123c72;--ink:#f4f9ff;--faint:#cfe0f5;"
                            "--rule:#7fa3d1;--accent:#fff",
                            "--box:#e8f0fa;--ink:#0d2647;--faint:#35537a;--accent:#174a8b"},
};

static const char layout[] =
    "html{background:var(--paper);color:var(--ink);font:17px/1.45 Charter,Georgia,serif}\n"
    "body{max-width:62rem;margin:0 auto;padding:1.5rem 1rem;overflow-wrap:anywhere}\n"
    "h1,h2,h3{color:var(--accent);line-height:1.15;break-after:avoid}\n"
    "h1{font-size:2.4em;margin:0;text-align:center;font-variant:small-caps}\n"
    "h2{font-size:1.35em;margin:1em 0 .4em;border-bottom:1px solid "
    "var(--rule);font-variant:small-caps}\n"
    "h3{font-size:1.1em;margin:0}\n"
    "p,ol{margin:.3em 0}\n"
    "a{color:inherit;white-space:nowrap;text-decoration-color:var(--rule)}\n"
    "header p{text-align:center;margin-bottom:1em;letter-spacing:.08em;font-variant:small-caps}\n"
    "header p,small{color:var(--faint)}\n"
    "blockquote{margin:.3em 0;padding:.3em .6em;background:var(--box);break-inside:avoid}\n"
    "blockquote{border-left:3px solid var(--rule);font-style:italic;white-space:pre-line}\n"
    "header+blockquote{font-size:1.12em;padding:.6em .9em}\n"
    ".columns{columns:21rem 2;column-gap:1.8em;margin-top:.9em}\n"
    ".columns>*{break-inside:avoid;padding-bottom:.9em}\n"
    ".columns h2{margin-top:0}\n"
    "@media screen{section .columns{display:grid;align-items:start;\n"
    "grid-template-columns:repeat(auto-fill,minmax(min(21rem,100%),1fr))}}\n"
    "article p{margin:.2em 0;padding-left:1em;text-indent:-1em;font-size:.95em}\n"
    "article small{display:block}\n"
    "article:target h3{text-decoration:underline}\n"
    ".topic{color:var(--accent);font-variant:small-caps;font-weight:bold;margin-right:.2em}\n"
    ".token{display:inline-block;min-width:1.35em;border-radius:1em;text-indent:0;text-align:"
    "center}\n"
    ".token{font:bold .8em/1.35 sans-serif;border:1px solid;color:var(--accent)}\n"
    "table{width:100%;border-collapse:collapse;font-size:.95em;overflow-wrap:normal}\n"
    "th,td{padding:.15em .6em .15em 0;text-align:left;vertical-align:top}\n"
    "tr+tr>*{border-top:1px solid var(--rule)}\n"
    "figure{margin:1em 0;overflow-x:auto;break-inside:avoid}\n"
    "svg{display:block;width:100%;min-width:40rem;height:auto}\n"
    ".notes{columns:12rem 3;column-gap:1.5em;padding:0;list-style:none;break-inside:avoid}\n"
    ".notes li{padding-top:.8em;border-bottom:1px solid var(--rule);break-inside:avoid}\n";

/* A map's greatest height leaves room for a heading on Letter, the shorter of the two papers. */
static const char printing[] =
    "@page{margin:13mm 13mm 15mm;\n"
    "@bottom-center{content:counter(page);font:9pt Charter,Georgia,serif}}\n"
    "@media print{\n"
    "html{font-size:9.5pt;line-height:1.3;print-color-adjust:exact;-webkit-print-color-adjust:"
    "exact}\n"
    "body{max-width:none;padding:0}\n"
    "a{text-decoration:none}\n"
    "figure{overflow:visible;margin:.5em 0}\n"
    "svg{min-width:0;max-height:232mm}\n"
    "section+section{break-before:page}\n"
    "}\n";

void dk_keyed_write_style(dk_theme theme, dk_buf *out) {
    dk_buf_printf(out, "<style>\n:root{%s}\n@media print{:root{--paper:#fff;%s}}\n",
                  colors[theme].screen, colors[theme].paper);
    dk_buf_put(out, layout);
    dk_buf_put(out, printing);
    dk_buf_put(out, "</style>\n");
}
