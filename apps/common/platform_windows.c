/* The program's manifest makes UTF-8 the encoding of its arguments and of the calls named ...A. */
#include "common/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum {
    SHARED = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    MOST_AT_ONCE = 1 << 24,
    CONSOLE_PIECE = 4096,
    CTRL_Z = 0x1A,
    RETRY_MS = 20,
    RETRIES_OF_A_MOVE = 50,
    RETRIES_OF_A_LOCK = 1500,
};

static int errno_of(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        return EPIPE;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_NOT_ENOUGH_MEMORY:
        return ENOMEM;
    default:
        return EIO;
    }
}

static bool succeeded(BOOL outcome)
{
    if (!outcome)
        errno = errno_of(GetLastError());
    return outcome;
}

static HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

static bool is_open(HANDLE handle)
{
    return succeeded((intptr_t)handle != -1);
}

static int descriptor_of(HANDLE handle)
{
    return is_open(handle) ? _open_osfhandle((intptr_t)handle, O_BINARY | O_NOINHERIT) : -1;
}

/* ---- The process ---- */

void prepare_process(void)
{
    for (int descriptor = 0; descriptor <= 2; descriptor++) {
        DWORD mode;
        _setmode(descriptor, O_BINARY);
        if (descriptor > 0 && GetConsoleMode(handle_of(descriptor), &mode))
            SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

static void (*_Atomic interruption_handler)(int signal);

static BOOL WINAPI on_console_event(DWORD event)
{
    void (*handler)(int) = atomic_exchange(&interruption_handler, NULL);
    if (!handler)
        return FALSE;
    handler(SIGINT);
    /* When the window closes, returning would end the program before it has saved its work. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void catch_interruptions(void (*handler)(int signal))
{
    interruption_handler = handler;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

double seconds_now(void)
{
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}

int core_count(void)
{
    DWORD_PTR ours, all;
    bool is_confined = GetProcessAffinityMask(GetCurrentProcess(), &ours, &all) && ours != all;
    return is_confined ? __builtin_popcountll(ours)
                       : (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

bool path_in_settings(const char *name, char *path, size_t capacity)
{
    const char *folder = getenv(SETTINGS_VARIABLE);
    return folder && (size_t)snprintf(path, capacity, "%s\\cruxel\\%s", folder, name) < capacity;
}

/* ---- Paths ---- */

static HANDLE open_to_examine(const char *path)
{
    return CreateFileA(path, 0, SHARED, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool examine_handle(HANDLE handle, file_facts *facts)
{
    BY_HANDLE_FILE_INFORMATION file;
    DWORD type = GetFileType(handle);
    *facts = (file_facts){.type = type == FILE_TYPE_PIPE ? PIPE : DEVICE};
    if (type != FILE_TYPE_DISK)
        return succeeded(type != FILE_TYPE_UNKNOWN);
    if (!succeeded(GetFileInformationByHandle(handle, &file)))
        return false;
    *facts = (file_facts){
        .type = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FOLDER : PLAIN_FILE,
        .size = (uint64_t)file.nFileSizeHigh << 32 | file.nFileSizeLow,
        .volume = file.dwVolumeSerialNumber,
        .number = (uint64_t)file.nFileIndexHigh << 32 | file.nFileIndexLow,
    };
    return true;
}

bool examine_path(const char *path, file_facts *facts)
{
    /* Windows would take the grid 1...... for the file 1, and AB/.. for the working folder. */
    size_t size = strlen(path);
    errno = ENOENT;
    if (size > 2 && path[size - 1] == '.' && path[size - 2] == '.')
        return false;
    HANDLE handle = open_to_examine(path);
    if (!is_open(handle))
        return false;
    bool known = examine_handle(handle, facts);
    CloseHandle(handle);
    return known;
}

bool examine_descriptor(int descriptor, file_facts *facts)
{
    return examine_handle(handle_of(descriptor), facts);
}

/* Folders that are kept in the cloud are reparse points too, but stand for no other name. */
bool is_link(const char *path)
{
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(path, &found);
    return is_open(search) && FindClose(search) &&
           (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

bool is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || after_drive(path) > path;
}

const char *after_drive(const char *path)
{
    return path[0] != '\0' && path[1] == ':' ? path + 2 : path;
}

char *real_path(const char *path)
{
    char real[LONGEST_PATH];
    HANDLE handle = open_to_examine(path);
    if (!is_open(handle))
        return NULL;
    DWORD size = GetFinalPathNameByHandleA(handle, real, sizeof real, 0);
    CloseHandle(handle);
    /* Some virtual drives cannot say. */
    return strdup(size > 0 && size < sizeof real ? real : path);
}

bool make_folder(const char *path, bool is_private)
{
    (void)is_private; /* it inherits the permissions of the user's own folder */
    return succeeded(CreateDirectoryA(path, NULL));
}

/* Virus scanners and indexers hold a new file for a moment, and nothing can replace it then. */
bool move_file(const char *from, const char *to)
{
    for (int tries = 0; !succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING)); tries++) {
        if (tries == RETRIES_OF_A_MOVE || (errno != EACCES && errno != EBUSY))
            return false;
        Sleep(RETRY_MS);
    }
    return true;
}

/* ---- Opening ---- */

/* As elsewhere, a file that is open may still be moved or removed. */
int open_file(const char *path, int flags)
{
    DWORD access = flags & O_RDWR     ? GENERIC_READ | GENERIC_WRITE
                   : flags & O_WRONLY ? GENERIC_WRITE
                                      : GENERIC_READ;
    return descriptor_of(CreateFileA(path, access, SHARED, NULL,
                                     flags & O_CREAT ? OPEN_ALWAYS : OPEN_EXISTING, 0, NULL));
}

static int create_unique(char *path, DWORD flags)
{
    const size_t digits = strlen("XXXXXX");
    char *ending = path + strlen(path) - digits;
    for (unsigned number = GetCurrentProcessId();; number++) {
        (void)snprintf(ending, digits + 1, "%06x", number & 0xFFFFFF);
        int descriptor = descriptor_of(
            CreateFileA(path, GENERIC_READ | GENERIC_WRITE, SHARED, NULL, CREATE_NEW, flags, NULL));
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
}

int open_unique_file(char *path, const char *model)
{
    (void)model; /* permissions come from the folder */
    return create_unique(path, 0);
}

int open_scratch_file(void)
{
    static const char name[] = "cruxel-XXXXXX";
    char path[LONGEST_PATH + sizeof name];
    DWORD size = GetTempPathA(LONGEST_PATH, path);
    if (!succeeded(size > 0 && size < LONGEST_PATH))
        return -1;
    memcpy(path + size, name, sizeof name);
    return create_unique(path, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
}

bool is_console(int descriptor)
{
    return GetConsoleMode(handle_of(descriptor), &(DWORD){0});
}

/* ---- Reading ---- */

static ptrdiff_t read_handle(HANDLE handle, char *bytes, size_t capacity)
{
    DWORD size;
    if (succeeded(ReadFile(handle, bytes, (DWORD)min(capacity, MOST_AT_ONCE), &size, NULL)))
        return (ptrdiff_t)size;
    return errno == EPIPE ? 0 : -1;
}

/* Neither a pipe nor a console can be waited on for data, so a thread reads ahead. */
static struct {
    HANDLE source, thread;
    char bytes[1 << 16];
    ptrdiff_t size, taken;
    int failure;
} ahead;

/* A line that starts with Ctrl-Z ends the input. Ctrl-C gives nothing, which is not the end. */
static ptrdiff_t read_console(HANDLE console, char *bytes, int capacity)
{
    wchar_t typed[CONSOLE_PIECE];
    DWORD count;
    if (!succeeded(ReadConsoleW(console, typed, CONSOLE_PIECE, &count, NULL)))
        return -1;
    errno = EAGAIN;
    if (count == 0 || typed[0] == CTRL_Z)
        return count == 0 ? -1 : 0;
    return WideCharToMultiByte(CP_UTF8, 0, typed, (int)count, bytes, capacity, NULL, NULL);
}

static DWORD WINAPI read_ahead(void *unused)
{
    (void)unused;
    ahead.size = GetConsoleMode(ahead.source, &(DWORD){0})
                     ? read_console(ahead.source, ahead.bytes, sizeof ahead.bytes)
                     : read_handle(ahead.source, ahead.bytes, sizeof ahead.bytes);
    ahead.failure = errno;
    return 0;
}

static bool await_reading(HANDLE source, int wait_ms)
{
    if (!ahead.thread) {
        ahead.source = source;
        ahead.taken = 0;
        ahead.thread = CreateThread(NULL, 0, read_ahead, NULL, 0, NULL);
        if (!succeeded(ahead.thread != NULL))
            return false;
    }
    errno = EAGAIN;
    if (WaitForSingleObject(ahead.thread, (DWORD)wait_ms) != WAIT_OBJECT_0)
        return false;
    CloseHandle(ahead.thread);
    ahead.thread = NULL;
    errno = ahead.failure;
    return ahead.size >= 0;
}

static bool has_data(HANDLE handle)
{
    DWORD waiting;
    return GetFileType(handle) == FILE_TYPE_DISK ||
           (PeekNamedPipe(handle, NULL, 0, NULL, &waiting, NULL) && waiting > 0);
}

/* Inputs are read one after another, each to its end, so one reader serves them all. */
ptrdiff_t read_within(int descriptor, char *bytes, size_t capacity, int wait_ms)
{
    HANDLE source = handle_of(descriptor);
    if (ahead.thread || ahead.taken >= ahead.size) {
        if (!ahead.thread && has_data(source))
            return read_handle(source, bytes, capacity);
        if (!await_reading(source, wait_ms))
            return -1;
    }
    size_t size = min(capacity, (size_t)(ahead.size - ahead.taken));
    memcpy(bytes, ahead.bytes + ahead.taken, size);
    ahead.taken += (ptrdiff_t)size;
    return (ptrdiff_t)size;
}

/* ---- Writing ---- */

/* The size of the text without a last character that is cut short. */
static int whole_characters(const char *text, int size)
{
    for (int back = 1; back <= min(3, size); back++) {
        unsigned char byte = (unsigned char)text[size - back];
        if (byte >= 0xC0)
            return back < 2 + (byte >= 0xE0) + (byte >= 0xF0) ? size - back : size;
    }
    return size;
}

/* A console reads bytes in a code page that other programs share, so it is given UTF-16. */
static ptrdiff_t write_console(HANDLE console, const char *bytes, size_t size)
{
    static char text[CONSOLE_PIECE];
    static int kept; /* the start of a character, from the last call */
    wchar_t wide[CONSOLE_PIECE];
    int taken = (int)min(size, sizeof text - (size_t)kept);
    memcpy(text + kept, bytes, (size_t)taken);
    int whole = whole_characters(text, kept + taken);
    int count = MultiByteToWideChar(CP_UTF8, 0, text, whole, wide, CONSOLE_PIECE);
    kept += taken - whole;
    memmove(text, text + whole, (size_t)kept);
    return succeeded(WriteConsoleW(console, wide, (DWORD)count, &(DWORD){0}, NULL)) ? taken : -1;
}

ptrdiff_t write_some(int descriptor, const char *bytes, size_t size)
{
    static SRWLOCK console_lock = SRWLOCK_INIT;
    HANDLE handle = handle_of(descriptor);
    if (is_console(descriptor)) {
        AcquireSRWLockExclusive(&console_lock);
        ptrdiff_t taken = write_console(handle, bytes, size);
        ReleaseSRWLockExclusive(&console_lock);
        return taken;
    }
    DWORD written;
    bool done = succeeded(WriteFile(handle, bytes, (DWORD)min(size, MOST_AT_ONCE), &written, NULL));
    return done ? (ptrdiff_t)written : -1;
}

bool sync_file(int descriptor)
{
    return succeeded(FlushFileBuffers(handle_of(descriptor)));
}

bool resize_file(int descriptor, uint64_t size)
{
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    return succeeded(
        SetFileInformationByHandle(handle_of(descriptor), FileEndOfFileInfo, &end, sizeof end));
}

/* Only the program that makes a pipe chooses its depth. */
void deepen_pipe(int descriptor)
{
    (void)descriptor;
}

/* A mapped file could not be replaced, by our own output or by an editor. */
void *map_file(int descriptor, size_t size)
{
    (void)descriptor, (void)size;
    return NULL;
}

void unmap_file(void *bytes, size_t size)
{
    (void)bytes, (void)size;
}

/* ---- Locks ---- */

/* A lock also keeps readers out, so it is on a byte far beyond the end. */
bool try_to_lock(int descriptor)
{
    OVERLAPPED place = {.OffsetHigh = 1 << 30};
    return LockFileEx(handle_of(descriptor), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0,
                      1, 0, &place) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

/* A folder cannot be locked, so a file that only one program can hold stands in for it. */
int lock_folder(const char *path)
{
    char lock[LONGEST_PATH];
    (void)snprintf(lock, sizeof lock, "%s/.cruxel-lock", path);
    for (int tries = 0;; tries++) {
        int descriptor = descriptor_of(CreateFileA(lock, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                                                   FILE_FLAG_DELETE_ON_CLOSE, NULL));
        /* Access is denied for the moment in which the last holder's file is being deleted. */
        int retries = errno == EBUSY ? RETRIES_OF_A_LOCK : errno == EACCES ? RETRIES_OF_A_MOVE : 0;
        if (descriptor >= 0 || tries >= retries)
            return descriptor;
        Sleep(RETRY_MS);
    }
}
