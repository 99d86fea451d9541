// Feeds the fuzz target seeded noise, which needs no libFuzzer and is the same in every run.

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(void) {
    uint64_t state = 1;
    for (int run = 0; run < 500; run++) {
        uint8_t noise[2000];
        for (size_t i = 0; i < sizeof noise; i++) {
            state = state * 6364136223846793005u + 1;
            noise[i] = (uint8_t)(state >> 56);
        }
        LLVMFuzzerTestOneInput(noise, sizeof noise);
    }
    return 0;
}
