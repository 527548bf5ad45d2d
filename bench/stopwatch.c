/*
 * Runs a command several times, and prints the wall seconds and CPU seconds of all runs, the peak
 * memory in KiB and the last exit code. A process inherits the peak memory of the one that starts
 * it, so the benchmark's interpreter cannot measure this itself.
 *
 * usage: stopwatch RUNS TIMEOUT_SECONDS INPUT OUTPUT PROGRAM [ARGUMENT...]
 */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    TIMED_OUT = -1
};

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void fail(const char *what, int cause)
{
    fprintf(stderr, "%s: %s\n", what, strerror(cause));
    exit(1);
}

/* The signal's whole purpose is to interrupt waitpid. */
static void wake(int signal_number)
{
    (void)signal_number;
}

static void set_alarm(double seconds)
{
    long microseconds = (long)(seconds * 1e6);
    struct itimerval timer = {.it_value = {microseconds / 1000000, microseconds % 1000000}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

/* Returns the exit code as a shell would give it, or TIMED_OUT. */
static int run(char **command, const posix_spawn_file_actions_t *redirections, double timeout)
{
    pid_t child;
    int status = 0;
    int cause = posix_spawnp(&child, command[0], redirections, NULL, command, environ);
    if (cause)
        fail(command[0], cause);
    set_alarm(timeout);
    if (waitpid(child, &status, 0) < 0) {
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        return TIMED_OUT;
    }
    set_alarm(0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int main(int argc, char **argv)
{
    if (argc < 6)
        fail("stopwatch", EINVAL);
    long runs = strtol(argv[1], NULL, 10);
    double timeout = strtod(argv[2], NULL);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = wake}, NULL);

    /* Each run writes over the last one's output. Truncating can cost more than a short run. */
    int output = open(argv[4], O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    if (output < 0)
        fail(argv[4], errno);
    posix_spawn_file_actions_t redirections;
    posix_spawn_file_actions_init(&redirections);
    posix_spawn_file_actions_addopen(&redirections, STDIN_FILENO, argv[3], O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&redirections, output, STDOUT_FILENO);

    int code = 0;
    double start = now();
    for (long i = 0; i < runs && code != TIMED_OUT; i++) {
        lseek(output, 0, SEEK_SET);
        code = run(argv + 5, &redirections, timeout);
    }
    double wall = now() - start;
    if (ftruncate(output, lseek(output, 0, SEEK_CUR)) != 0)
        fail(argv[4], errno);

    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%.9f %.9f %ld %d\n", wall, seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
           usage.ru_maxrss, code);
    return 0;
}
