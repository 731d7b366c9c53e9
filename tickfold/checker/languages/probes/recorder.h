/* The runtime of a probed C or C++ program. It is compiled after probes.h as a file of its own, in
   either language. tracing.py describes the order that it reads and the log that it writes. */

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ANY = -1, NEVER = 0, ALWAYS = 2 };
enum { MOST_LEVELS = 5, WIDEST_RECORD = 9, LONGEST_TEXT = 1 << 18, LARGEST_COPY = 1 << 17 };
enum { TEXT_SLOTS = 1 << 19, HEAP_BYTES = 1 << 26, ALIGNMENT = 16 };
/* In characters written to compare one variable. One that takes more would use up the time. */
enum { EFFORT_A_STEP = 2000 };

#define NEW(type, count) ((type *)calloc(count, sizeof(type)))
#define LIST(type) struct { type *at; int count, room; }
#define APPEND(list, item)                                                                     \
    do {                                                                                       \
        if (list.count == list.room) {                                                         \
            list.room = 2 * list.room + 64;                                                    \
            list.at = (__typeof__(list.at))realloc(list.at, list.room * sizeof *list.at);      \
        }                                                                                      \
        list.at[list.count++] = item;                                                          \
    } while (0)
#define LAST(list) list.at[list.count - 1]

typedef struct { int least, most; } Window;
typedef struct { int line, position, counted, write_count, *writes; } Site;
typedef struct { tickfold_shows show; const char *levels; size_t sizes[MOST_LEVELS + 1]; } Shape;
/* A variable that is in scope. It may hide another of its name, as in a recursion. */
typedef struct { int variable, from, to, hidden; const char *address; Shape shape; } Held;
typedef struct { int site, line, counted_line, first_held; } Call;
typedef struct { int track, step, line, text; } Change;
typedef struct { char *start; size_t size; int is_array; } Block;
typedef struct { unsigned long long hash; int text; } Slot;

/* What was last seen of a variable, or of one field of it. Numbers and texts count from 1. */
typedef struct Track {
    int variable, number, text, unfit;
    long long effort;
    const char *field;
    struct Track *next_field;
    /* Its bytes, if they alone decide its value. */
    char *copy;
    size_t copy_size;
    tickfold_shows copy_show;
} Track;

static int most_steps, most_changes, most_characters, most_items, variable_count, *wanted;
static Window grids, lists;
static Site *sites;
static FILE *log_file;

static LIST(Call) calls;
static LIST(Held) held;
static int *innermost; /* For each variable, its place in `held`, or -1. */
static Track *tracks;
static LIST(Track *) numbered;
static LIST(int) lines;
static LIST(Change) changes;
static Slot *slots;
static int text_count, characters;
static const void *cleared; /* The local that was just set to zeros, and is about to be followed. */

/* Writing one value. Each part ends in ", ", which a closing bracket takes back. */

static char *text;
static int length, room, reaches_out, is_row;
static Track *noting, *splitting;

static void note(Track *track, const char *address, const Shape *shape);

static void put(const char *part) {
    if (length > LONGEST_TEXT) room = -1;
    else while (*part) text[length++] = *part++;
}

void tickfold_unfit(const void *address) { (void)address, room = -1; }
void tickfold_reaches_out(void) { reaches_out = 1; }
void tickfold_truth(int value) { put(value ? "true, " : "false, "); }

void tickfold_integer(long long value) {
    char digits[24], *first = digits + 21;
    unsigned long long left = value < 0 ? 0ULL - value : value;
    memcpy(first, ", ", 3);
    do *--first = '0' + left % 10;
    while (left /= 10);
    if (value < 0) *--first = '-';
    put(first);
}

void tickfold_real(double value) {
    char digits[40];
    sprintf(digits, "%.17g, ", value);
    put(value - value == 0 ? digits : "null, ");
}

void tickfold_string(const char *letters, size_t count) {
    reaches_out = 1;
    put("\"");
    for (; count-- && room >= 0; letters++) {
        char letter[8] = {*letters};
        if (*letters < ' ' || *letters > '~' || *letters == '"' || *letters == '\\')
            sprintf(letter, "\\u%04x", (unsigned char)*letters);
        put(letter);
    }
    put("\", ");
}

/* A `char` may be a small number. */
void tickfold_letter(char value) {
    int before = reaches_out;
    if (value < ' ' || value > '~') tickfold_integer(value);
    else tickfold_string(&value, 1);
    reaches_out = before;
}

int tickfold_open(const char *bracket, size_t count) {
    room = count < (size_t)most_items && room >= 0 ? room - (int)count - 1 : -1;
    is_row = 0;
    put(bracket);
    return room >= 0;
}

void tickfold_close(const char *bracket) {
    if (length > 1 && text[length - 1] == ' ') length -= 2;
    put(bracket);
    put(", ");
}

/* How many entries to show. Unless they lie in a row from `first`, only a grid's are cropped. */
size_t tickfold_kept(const void *first, size_t count, size_t size, size_t width) {
    int of_grid = is_row || width > WIDEST_RECORD;
    Window window = of_grid ? grids : lists;
    size_t kept = window.least, most = count < (size_t)window.most ? count : window.most;
    if (count <= kept || count > HEAP_BYTES) return count;
    if (!first) return of_grid ? most : count;
    for (const char *last = (const char *)first + (kept - 1) * size; kept < most; last += size) {
        if (!memcmp(last, last + size, (most - kept) * size)) break;
        kept++;
    }
    /* A list that is mostly in use may well end in twins. */
    return of_grid || 2 * kept < count ? kept : count;
}

static void show(const char *address, const Shape *shape, int level);

static void show_entries(const char *first, size_t count, size_t width, const Shape *shape,
                         int level) {
    size_t size = shape->sizes[level];
    count = tickfold_kept(first, count, size, width);
    tickfold_open("[", count);
    for (size_t n = 0; n < count && room >= 0; n++) {
        is_row = width > WIDEST_RECORD;
        show(first + n * size, shape, level);
    }
    is_row = 0;
    tickfold_close("]");
}

void tickfold_array(const void *first, size_t count, size_t size, size_t width,
                    tickfold_shows show) {
    Shape shape = {show, "", {size}};
    show_entries((const char *)first, count, width, &shape, 0);
}

/* The program's own blocks of memory, in the order of their addresses. */

static LIST(Block) blocks;

void *tickfold_allocate(size_t size, int is_array) {
    static char *heap;
    static size_t used;
    if (!heap) heap = NEW(char, HEAP_BYTES);
    if (!heap || size >= HEAP_BYTES - used) return NEW(char, size);
    Block block = {heap + used, size, is_array};
    APPEND(blocks, block);
    used += (size / ALIGNMENT + 1) * ALIGNMENT;
    if (used > HEAP_BYTES) used = HEAP_BYTES;
    return block.start;
}

static const Block *block_at(const char *address) {
    int low = 0, high = blocks.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (address < blocks.at[middle].start) high = middle;
        else if (address > blocks.at[middle].start + blocks.at[middle].size) low = middle + 1;
        else return &blocks.at[middle];
    }
    return NULL;
}

void *tickfold_realloc(void *old, size_t size) {
    const Block *block = block_at((char *)old);
    if (old && !block) return realloc(old, size);
    size_t kept = !block ? 0 : block->size < size ? block->size : size;
    void *larger = tickfold_allocate(size, 1);
    return kept ? memcpy(larger, old, kept) : larger;
}

/* How many entries the one at this level has, if it is an array. */
static size_t width_at(const char *address, const Shape *shape, int level) {
    const Block *block = shape->levels[level] == '*' ? block_at(*(char *const *)address) : NULL;
    size_t size = block ? block->size : shape->levels[level] == '[' ? shape->sizes[level] : 0;
    return size ? size / shape->sizes[level + 1] : 0;
}

/* A pointer is followed only into one of the program's blocks, or into a variable. */
static void show_target(const char *target, const Shape *shape, int level) {
    const Block *block = block_at(target);
    size_t size = shape->sizes[level];
    const char *end = block ? block->start + block->size : NULL;
    for (int n = 0; target && !end && n < held.count; n++)
        if ((size_t)(target - held.at[n].address) < held.at[n].shape.sizes[0])
            end = held.at[n].address + held.at[n].shape.sizes[0];
    size_t count = end && size ? (end - target) / size : 0;
    reaches_out = 1;
    if (!target) put("null, ");
    else if (!end || --room < 0) room = -1;
    else if (block ? block->is_array : !length && count > 1)
        show_entries(target, count, count ? width_at(target, shape, level) : 0, shape, level);
    else if (count) show(target, shape, level);
    else room = -1;
}

void tickfold_pointer(const void *target, size_t size, tickfold_shows show) {
    Shape shape = {show, "", {size}};
    show_target((const char *)target, &shape, 0);
}

static void show(const char *address, const Shape *shape, int level) {
    if (shape->levels[level] == '*') show_target(*(char *const *)address, shape, level + 1);
    else if (!shape->levels[level]) shape->show(address);
    else {
        size_t count = width_at(address, shape, level);
        show_entries(address, count, count ? width_at(address, shape, level + 1) : 0, shape,
                     level + 1);
    }
}

static Shape shape_of(tickfold_shows show, const char *levels, va_list sizes) {
    Shape shape = {show, levels, {0}};
    for (size_t n = 0; n <= strlen(levels); n++) shape.sizes[n] = va_arg(sizes, size_t);
    return shape;
}

/* A variable that is an object is split: each field has a track of its own. */

void tickfold_open_object(void) {
    if (!length && !noting->field) splitting = noting;
    else tickfold_open("{\"fields\": [", 0);
}

static Track *field_of(Track *track, const char *name) {
    for (; track->next_field; track = track->next_field)
        if (!strcmp(track->next_field->field, name)) return track->next_field;
    track->next_field = NEW(Track, 1);
    track->next_field->variable = track->variable;
    track->next_field->field = name;
    return track->next_field;
}

void tickfold_field(const char *name, const void *address, tickfold_shows shows,
                    const char *levels, ...) {
    va_list sizes;
    va_start(sizes, levels);
    Shape shape = shape_of(shows, levels, sizes);
    va_end(sizes);
    Track *whole = splitting;
    splitting = NULL;
    if (whole) note(field_of(whole, name), (const char *)address, &shape);
    else if (tickfold_open("[\"", 0)) {
        put(name);
        put("\", ");
        show((const char *)address, &shape, 0);
        tickfold_close("]");
    }
    splitting = whole;
}

void tickfold_close_object(void) {
    if (splitting) splitting = NULL, length = room = 0;
    else tickfold_close("]}");
}

/* Noting changes. */

static int text_number(void) {
    unsigned long long hash = 14695981039346656037ULL; /* FNV-1a */
    for (int n = 0; n < length; n++) hash = (hash ^ (unsigned char)text[n]) * 1099511628211ULL;
    size_t slot = hash % TEXT_SLOTS;
    while (slots[slot].text && slots[slot].hash != hash) slot = (slot + 1) % TEXT_SLOTS;
    if (!slots[slot].text) {
        slots[slot].hash = hash;
        slots[slot].text = ++text_count;
        characters += length;
        text[length] = '\n';
        fwrite(text, 1, length + 1, log_file);
    }
    return slots[slot].text;
}

static void note(Track *track, const char *address, const Shape *shape) {
    size_t size = shape->sizes[0];
    int copied = size && track->copy_size == size && track->copy_show == shape->show;
    if (track->unfit || (copied && !memcmp(track->copy, address, size))) return;
    noting = track, room = most_items, length = reaches_out = is_row = track->copy_size = 0;
    show(address, shape, 0);
    track->unfit = room < 0 || (track->effort += length) / EFFORT_A_STEP > most_steps;
    if (track->unfit || !length) return;
    if (!reaches_out && size <= LARGEST_COPY) {
        track->copy = (char *)memcpy(realloc(track->copy, size), address, size);
        track->copy_size = size, track->copy_show = shape->show;
    }
    length -= 2;
    int now = text_number();
    if (now == track->text) return;
    if (!track->number) {
        APPEND(numbered, track);
        track->number = numbered.count;
    }
    Change change = {track->number - 1, lines.count, LAST(calls).line, (track->text = now) - 1};
    APPEND(changes, change);
}

static void note_variable(int variable) {
    if (innermost[variable] < 0) return;
    Held *one = &held.at[innermost[variable]];
    note(&tracks[variable], one->address, &one->shape);
}

static void note_writes(int site) {
    for (int n = 0; site >= 0 && n < sites[site].write_count; n++) {
        if (sites[site].writes[n] != ANY) note_variable(sites[site].writes[n]);
        else for (int variable = 0; variable < variable_count; variable++) note_variable(variable);
    }
}

/* Lets go of the call's variables that are out of scope, and notes those that they hid. */
static void release(int first_held, int position) {
    int before = held.count;
    while (held.count > first_held && (position < LAST(held).from || position >= LAST(held).to)) {
        innermost[LAST(held).variable] = LAST(held).hidden;
        held.count--;
    }
    for (int n = held.count; n < before; n++) note_variable(held.at[n].variable);
}

/* The start and the end of a run. */

static void save(int whole) {
    FILE *file = log_file;
    if (!file) return;
    log_file = NULL;
    fprintf(file, "{\"whole\": %s, \"stack\": [", whole ? "true" : "false");
    for (int n = 1, shown = 0; !whole && n < calls.count; n++)
        if (calls.at[n].site >= 0) fprintf(file, shown++ ? ",%d" : "%d", calls.at[n].site);
    fputs("], \"lines\": [", file);
    for (int n = 0; n < lines.count; n++) fprintf(file, n ? ",%d" : "%d", lines.at[n]);
    fputs("], \"variables\": [", file);
    for (int n = 0; n < numbered.count; n++) {
        Track *one = numbered.at[n];
        fprintf(file, "%s[%d,\"%s\",%s]", n ? "," : "", one->variable, one->field ? one->field : "",
                one->unfit ? "true" : "false");
    }
    fputs("], \"changes\": [", file);
    for (int n = 0; n < changes.count; n++) {
        Change one = changes.at[n];
        fprintf(file, "%s[%d,%d,%d,%d]", n ? "," : "", one.track, one.step, one.line, one.text);
    }
    fputs("]}", file);
    fclose(file);
}

static void save_whole(void) { save(1); }

static void save_and_crash(int number) {
    signal(number, SIG_DFL);
    save(1);
    raise(number);
}

static int next_number(FILE *order) {
    int number;
    if (fscanf(order, "%d", &number) != 1) _Exit(1);
    return number;
}

static void read_order(FILE *order) {
    int *bounds[] = {&most_steps, &most_changes, &most_characters, &most_items, &grids.least,
                     &grids.most, &lists.least,  &lists.most,      &variable_count};
    for (size_t n = 0; n < sizeof bounds / sizeof *bounds; n++) *bounds[n] = next_number(order);
    wanted = NEW(int, variable_count), innermost = NEW(int, variable_count);
    tracks = NEW(Track, variable_count);
    for (int n = 0; n < variable_count; n++)
        wanted[n] = next_number(order), innermost[n] = -1, tracks[n].variable = n;
    int site_count = next_number(order);
    sites = NEW(Site, site_count);
    for (Site *site = sites; site < sites + site_count; site++) {
        site->line = next_number(order), site->position = next_number(order);
        site->counted = next_number(order), site->write_count = next_number(order);
        site->writes = NEW(int, site->write_count);
        for (int n = 0; n < site->write_count; n++) site->writes[n] = next_number(order);
    }
}

static int recording(void) {
    if (calls.count) return log_file != NULL;
    FILE *order = fopen(getenv("TICKFOLD_ORDER"), "r");
    log_file = fopen(getenv("TICKFOLD_LOG"), "wb");
    if (!order || !log_file) _Exit(1);
    read_order(order);
    fclose(order);
    slots = NEW(Slot, TEXT_SLOTS), text = NEW(char, 2 * LONGEST_TEXT);
    Call outermost = {-1, 0, 0, 0};
    APPEND(calls, outermost);
    atexit(save_whole);
    int crashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL,
#ifdef SIGBUS
                     SIGBUS, SIGTRAP
#endif
    };
    for (size_t n = 0; n < sizeof crashes / sizeof *crashes; n++) signal(crashes[n], save_and_crash);
    return 1;
}

/* The probes. */

int tickfold_enter(void) {
    if (!recording()) return 0;
    /* Its parameters are put down to the caller's line. */
    Call call = {-1, calls.count > 1 ? LAST(calls).line : 0, 0, held.count};
    APPEND(calls, call);
    return calls.count - 1;
}

void tickfold_leave(int *depth) {
    if (!recording()) return;
    Call ended = calls.at[*depth];
    calls.count = *depth;
    release(ended.first_held, -1);
    APPEND(calls, ended);
    note_writes(ended.site);
    calls.count--;
}

int tickfold_at(int number) {
    if (!recording()) return 1;
    Call *call = &LAST(calls);
    const Site *site = &sites[number];
    release(call->first_held, site->position);
    note_writes(call->site);
    call->site = number, call->line = site->line;
    if (site->counted == ALWAYS || (site->counted != NEVER && site->line != call->counted_line)) {
        call->counted_line = site->line;
        APPEND(lines, site->line);
    }
    if (lines.count > most_steps || changes.count > most_changes || characters > most_characters) {
        save(0);
        _Exit(0);
    }
    return 1;
}

int tickfold_follow(int variable, int from, int to, const void *address, tickfold_shows show,
                    const char *levels, ...) {
    int is_blank = address == cleared && *levels != '[';
    cleared = NULL;
    if (!recording() || !wanted[variable]) return 1;
    int last = innermost[variable];
    /* The head of a `for` tells of its variables in every round. */
    if (last < LAST(calls).first_held || held.at[last].from != from) {
        va_list sizes;
        va_start(sizes, levels);
        Held one = {variable, from, to, last, (const char *)address, shape_of(show, levels, sizes)};
        va_end(sizes);
        APPEND(held, one);
        innermost[variable] = held.count - 1;
        /* The zeros are not the program's write, so they replace no value that it gave. */
        int has_value = tracks[variable].text || tracks[variable].next_field;
        if (!(is_blank && has_value)) note_variable(variable);
    }
    return 1;
}

/* Garbage would make each record different, and an array impossible to crop. */
int tickfold_clear(void *address, size_t size) {
    cleared = size ? memset(address, 0, size) : NULL;
    return 1;
}
