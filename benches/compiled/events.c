// Function pointers: simulates a network of queues. Events are callbacks in a heap that is ordered
// by a callback, and each station has a table of methods.
#include "check.h"

enum { STATIONS = 12, CUSTOMERS = 60 };

struct station;

struct policy {
    u32 (*service_time)(struct station *);
    struct station *(*route)(struct station *);
};

struct station {
    const struct policy *policy;
    int number, waiting;
    u32 served;
};

struct event {
    u32 time;
    void (*happen)(struct station *);
    struct station *station;
};

struct agenda {
    int count;
    int (*earlier)(const struct event *, const struct event *);
    struct event events[CUSTOMERS + STATIONS];
};

static struct station stations[STATIONS];
static struct agenda agenda;
static u32 now, chance;

static int by_time(const struct event *a, const struct event *b) { return a->time < b->time; }

static int by_time_and_station(const struct event *a, const struct event *b) {
    return a->time != b->time ? a->time < b->time : a->station->number < b->station->number;
}

static void schedule(u32 delay, void (*happen)(struct station *), struct station *station) {
    struct event event = {now + delay, happen, station};
    int at = agenda.count++;
    for (; at && agenda.earlier(&event, &agenda.events[(at - 1) / 2]); at = (at - 1) / 2)
        agenda.events[at] = agenda.events[(at - 1) / 2];
    agenda.events[at] = event;
}

static struct event take(void) {
    struct event first = agenda.events[0], last = agenda.events[--agenda.count];
    int at = 0;
    for (int child; (child = 2 * at + 1) < agenda.count; at = child) {
        if (child + 1 < agenda.count && agenda.earlier(&agenda.events[child + 1], &agenda.events[child])) child++;
        if (!agenda.earlier(&agenda.events[child], &last)) break;
        agenda.events[at] = agenda.events[child];
    }
    agenda.events[at] = last;
    return first;
}

static u32 steady(struct station *station) { return 10 + station->number; }
static u32 erratic(struct station *station) { return 1 + next_random(&chance) % (20 + station->number); }
static u32 hurried(struct station *station) { return 4 + 40 / station->waiting; }
static struct station *onward(struct station *station) { return &stations[(station->number + 1) % STATIONS]; }

static struct station *anywhere(struct station *station) {
    return &stations[(station->served + next_random(&chance)) % STATIONS];
}

static struct station *shorter(struct station *station) {
    struct station *a = onward(station), *b = anywhere(station);
    return a->waiting <= b->waiting ? a : b;
}

static const struct policy policies[] = {{steady, anywhere}, {erratic, shorter}, {hurried, onward}, {erratic, onward}};

static void depart(struct station *station);

static void arrive(struct station *station) {
    if (station->waiting++ == 0) schedule(station->policy->service_time(station), depart, station);
}

static void depart(struct station *station) {
    station->served++;
    u32 journey = 1 + next_random(&chance) % 32;
    schedule(journey, arrive, station->policy->route(station));
    if (--station->waiting) schedule(station->policy->service_time(station), depart, station);
}

static u32 work(u32 seed) {
    u32 hash = 0;
    chance = seed;
    for (int day = 0; day < 2; day++) {
        now = agenda.count = 0;
        agenda.earlier = day ? by_time_and_station : by_time;
        for (int i = 0; i < STATIONS; i++) stations[i] = (struct station){&policies[i % 4], i, 0, 0};
        for (int i = 0; i < CUSTOMERS; i++) schedule(i, arrive, &stations[i % STATIONS]);
        while (now < 20000) {
            struct event event = take();
            now = event.time;
            event.happen(event.station);
        }
        for (int i = 0; i < STATIONS; i++) hash = mix(hash, stations[i].served);
    }
    return hash;
}

int main(void) { return check(work, 75, 0x70778f99); }
