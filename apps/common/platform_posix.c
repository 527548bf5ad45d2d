#include "common/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* ---- The process ---- */

void prepare_process(void)
{
    (void)signal(SIGXFSZ, SIG_IGN);
}

void catch_interruptions(void (*handler)(int signal))
{
    struct sigaction once = {.sa_handler = handler ? handler : SIG_DFL,
                             .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int core_count(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online < 1 ? 1 : (int)online;
}

bool path_in_settings(const char *name, char *path, size_t capacity)
{
    const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv(SETTINGS_VARIABLE);
    if (config && is_absolute(config))
        return (size_t)snprintf(path, capacity, "%s/cruxel/%s", config, name) < capacity;
    return home && home[0] != '\0' &&
           (size_t)snprintf(path, capacity, "%s/.config/cruxel/%s", home, name) < capacity;
}

/* ---- Paths ---- */

static bool note_facts(const struct stat *status, file_facts *facts)
{
    *facts = (file_facts){.type = S_ISREG(status->st_mode)    ? PLAIN_FILE
                                  : S_ISDIR(status->st_mode)  ? FOLDER
                                  : S_ISFIFO(status->st_mode) ? PIPE
                                                              : DEVICE,
                          .size = (uint64_t)status->st_size,
                          .volume = (uint64_t)status->st_dev,
                          .number = status->st_ino};
    return true;
}

bool examine_path(const char *path, file_facts *facts)
{
    struct stat status;
    return stat(path, &status) == 0 && note_facts(&status, facts);
}

bool examine_descriptor(int descriptor, file_facts *facts)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && note_facts(&status, facts);
}

bool is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool is_absolute(const char *path)
{
    return path[0] == '/';
}

const char *after_drive(const char *path)
{
    return path;
}

char *real_path(const char *path)
{
    return realpath(path, NULL);
}

bool make_folder(const char *path, bool is_private)
{
    return mkdir(path, is_private ? 0700 : 0777) == 0;
}

bool move_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

/* ---- Descriptors ---- */

int open_file(const char *path, int flags)
{
    return open(path, flags | O_CLOEXEC, 0666);
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

int open_unique_file(char *path, const char *model)
{
    struct stat old;
    int descriptor = mkostemp(path, O_CLOEXEC);
    if (descriptor >= 0)
        (void)fchmod(descriptor,
                     model && stat(model, &old) == 0 ? old.st_mode & 0777 : new_file_mode());
    return descriptor;
}

int open_scratch_file(void)
{
#ifdef __linux__
    return memfd_create("cruxel", MFD_CLOEXEC);
#else
    FILE *file = tmpfile();
    if (!file)
        return -1;
    int descriptor = fcntl(fileno(file), F_DUPFD_CLOEXEC, 0);
    (void)fclose(file);
    return descriptor;
#endif
}

bool is_console(int descriptor)
{
    return isatty(descriptor);
}

ptrdiff_t read_within(int descriptor, char *bytes, size_t capacity, int wait_ms)
{
    if (poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, wait_ms) > 0)
        return read(descriptor, bytes, capacity);
    errno = EAGAIN;
    return -1;
}

ptrdiff_t write_some(int descriptor, const char *bytes, size_t size)
{
    for (;;) {
        ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno == EAGAIN)
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        else if (written >= 0 || errno != EINTR)
            return written;
    }
}

bool sync_file(int descriptor)
{
    return fsync(descriptor) == 0;
}

bool resize_file(int descriptor, uint64_t size)
{
    return ftruncate(descriptor, (off_t)size) == 0;
}

void deepen_pipe(int descriptor)
{
#ifdef __linux__
    (void)fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#else
    (void)descriptor;
#endif
}

void *map_file(int descriptor, size_t size)
{
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    return bytes == MAP_FAILED ? NULL : bytes;
}

void unmap_file(void *bytes, size_t size)
{
    munmap(bytes, size);
}

bool try_to_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

int lock_folder(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0)
        (void)flock(descriptor, LOCK_EX);
    return descriptor;
}

/* ---- For the helper programs ---- */

static bool find_program(char program[LONGEST_PATH])
{
#ifdef __APPLE__
    char invoked[LONGEST_PATH];
    return _NSGetExecutablePath(invoked, &(uint32_t){sizeof invoked}) == 0 &&
           realpath(invoked, program);
#else
    return readlink("/proc/self/exe", program, LONGEST_PATH - 1) > 0;
#endif
}

bool path_beside_program(const char *name, char *path, size_t capacity)
{
    char program[LONGEST_PATH] = "";
    if (!find_program(program))
        return false;
    int folder_size = (int)(strrchr(program, '/') - program);
    return (size_t)snprintf(path, capacity, "%.*s/%s", folder_size, program, name) < capacity;
}

char **environment(void)
{
#ifdef __APPLE__
    return *_NSGetEnviron();
#else
    return environ;
#endif
}

int open_socket(int family, bool blocks)
{
    int descriptor = socket(family, SOCK_STREAM, 0);
    if (descriptor >= 0) {
        (void)fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        (void)fcntl(descriptor, F_SETFL, blocks ? 0 : O_NONBLOCK);
    }
    return descriptor;
}

bool peer_has_stopped_sending(int socket)
{
#ifdef __linux__
    return poll(&(struct pollfd){.fd = socket, .events = POLLRDHUP}, 1, 0) > 0;
#else
    /* This sees the end only once all before it has been read. */
    ssize_t size = recv(socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT);
    return size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR);
#endif
}

void release_spare_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
