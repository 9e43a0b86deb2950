// Left to itself, gcc -O2 places the inner loops badly and is a quarter slower than -O1.
#pragma GCC optimize("align-loops=32")

#include "../io.h"

static int roads[10000], dist[100];
static char visited[100];

static int closest(void) {
    int town = -1, least = 99999;
    for (int i = 0; i != 100; i++) {
        if (!visited[i] && dist[i] < least) {
            least = dist[i];
            town = i;
        }
    }
    return town;
}

static void dijkstra(int start) {
    for (int i = 0; i < 100; i++) {
        dist[i] = 99999;
        visited[i] = 0;
    }
    dist[start] = 0;
    for (int town; (town = closest()) >= 0;) {
        visited[town] = 1;
        int here = dist[town];
        for (int i = 0; i < 100; i++) {
            int road = roads[town * 100 + i];
            if (road && road + here < dist[i]) dist[i] = road + here;
        }
    }
}

int main(void) {
    int n = read_int(), seed = 17, total = 0;
    for (int i = 0; i < 10000; i++) {
        seed = (seed * 75 + 74) % 65537;
        roads[i] = (seed & 255) < 60 ? seed & 255 : 0;
    }
    for (int round = 0; round < n; round++) {
        dijkstra(round % 100);
        for (int i = 0; i < 100; i++) total += dist[i];
        total %= 1000003;
        roads[total % 10000] = round & 63;
    }
    print_string("Total distance: ");
    print_line(total);
    flush();
}
