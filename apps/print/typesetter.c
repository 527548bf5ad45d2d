#include "typesetter_cairo.h"

#include <pango/pangocairo.h>

#define USUAL_FAMILIES "Liberation Sans,Arial,Helvetica,DejaVu Sans,sans-serif"

/* Text is shaped once at this size, without hinting, and scaled to whatever size it is drawn in. */
#define SHAPING_SIZE 64

/* A book repeats its digits and words, so shaped text is kept, up to this many for each font. */
#define MOST_KEPT 4096

#define FONT_COUNT (CRUXEL_FONT_BOLD_ITALIC + 1)

struct typesetter {
    const char *family;
    PangoFontMap *font_map;
    PangoContext *context;
    PangoFontDescription *fonts[FONT_COUNT];
    GHashTable *shaped[FONT_COUNT]; /* from a text to its PangoLayout */
    char *unprintable;
};

typesetter *typesetter_new(const char *family)
{
    typesetter *setter = g_new0(typesetter, 1);
    setter->family = family;
    setter->font_map = pango_cairo_font_map_new();
    setter->context = pango_font_map_create_context(setter->font_map);
    pango_context_set_round_glyph_positions(setter->context, FALSE);
    pango_context_set_base_dir(setter->context, PANGO_DIRECTION_LTR);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(setter->context, options);
    cairo_font_options_destroy(options);

    char *families = family ? g_strconcat(family, "," USUAL_FAMILIES, NULL) : NULL;
    for (int font = 0; font < FONT_COUNT; font++) {
        setter->fonts[font] = pango_font_description_new();
        pango_font_description_set_family(setter->fonts[font], family ? families : USUAL_FAMILIES);
        pango_font_description_set_absolute_size(setter->fonts[font], SHAPING_SIZE * PANGO_SCALE);
        if (font == CRUXEL_FONT_BOLD || font == CRUXEL_FONT_BOLD_ITALIC)
            pango_font_description_set_weight(setter->fonts[font], PANGO_WEIGHT_BOLD);
        if (font == CRUXEL_FONT_ITALIC || font == CRUXEL_FONT_BOLD_ITALIC)
            pango_font_description_set_style(setter->fonts[font], PANGO_STYLE_ITALIC);
        setter->shaped[font] =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    }
    g_free(families);
    return setter;
}

void typesetter_free(typesetter *setter)
{
    for (int font = 0; font < FONT_COUNT; font++) {
        g_hash_table_destroy(setter->shaped[font]);
        pango_font_description_free(setter->fonts[font]);
    }
    g_object_unref(setter->context);
    g_object_unref(setter->font_map);
    g_free(setter->unprintable);
    g_free(setter);
}

bool typesetter_has_family(const typesetter *setter)
{
    if (!setter->family)
        return true;
    PangoFontFamily **families;
    int count;
    bool found = false;
    pango_font_map_list_families(setter->font_map, &families, &count);
    for (int i = 0; i < count && !found; i++)
        found = g_ascii_strcasecmp(pango_font_family_get_name(families[i]), setter->family) == 0;
    g_free(families);
    return found;
}

char *without_noncharacters(const char *text)
{
    GString *copy = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        bool is_noncharacter = (c >= 0xFDD0 && c <= 0xFDEF) || (c & 0xFFFE) == 0xFFFE;
        g_string_append_unichar(copy, is_noncharacter ? 0xFFFD : c);
    }
    return g_string_free(copy, FALSE);
}

/* The layout lasts until the next call. */
static PangoLayout *shape(typesetter *setter, const char *text, cruxel_font font)
{
    GHashTable *shaped = setter->shaped[font];
    PangoLayout *layout = g_hash_table_lookup(shaped, text);
    if (layout)
        return layout;
    if (g_hash_table_size(shaped) >= MOST_KEPT)
        g_hash_table_remove_all(shaped);
    layout = pango_layout_new(setter->context);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_font_description(layout, setter->fonts[font]);
    char *printable = without_noncharacters(text);
    pango_layout_set_text(layout, printable, -1);
    g_free(printable);
    g_hash_table_insert(shaped, g_strdup(text), layout);
    return layout;
}

double typesetter_measure(typesetter *setter, const char *text, size_t size, cruxel_font font)
{
    char *string = g_strndup(text, size);
    int width;
    pango_layout_get_size(shape(setter, string, font), &width, NULL);
    g_free(string);
    return (double)width / (SHAPING_SIZE * PANGO_SCALE);
}

void typesetter_draw(typesetter *setter, cairo_t *cairo, const cruxel_shape *text)
{
    PangoLayout *layout = shape(setter, text->text, text->font);
    if (!setter->unprintable && pango_layout_get_unknown_glyphs_count(layout) > 0)
        setter->unprintable = g_strdup(text->text);
    cairo_save(cairo);
    cairo_move_to(cairo, text->x - text->width * text->align / CRUXEL_ALIGN_RIGHT, text->y);
    cairo_scale(cairo, text->height / SHAPING_SIZE, text->height / SHAPING_SIZE);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
    cairo_restore(cairo);
    cairo_new_path(cairo);
}

const char *typesetter_unprintable(const typesetter *setter)
{
    return setter->unprintable;
}
