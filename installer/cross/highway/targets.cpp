// What Highway's headers need of its library in order to choose an instruction set at run time.
#include <hwy/targets.h>

#include <atomic>
#include <cstdint>

namespace hwy {
namespace {

std::atomic<std::int64_t> targetsUnderTest = 0;

/// Each target also uses all that the one before it does. The compiler's check for AVX includes
/// that the system saves the wide registers.
std::int64_t targetsOfProcessor() {
    std::int64_t targets = HWY_STATIC_TARGET;
    if (!__builtin_cpu_supports("ssse3")) return targets;
    targets |= HWY_SSSE3;

    const bool hasSse4 = __builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("sse4.2") &&
                         __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("pclmul") &&
                         __builtin_cpu_supports("aes");
    if (!hasSse4) return targets;
    targets |= HWY_SSE4;

    const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    return hasAvx2 ? targets | HWY_AVX2 : targets;
}

}  // namespace

std::int64_t SupportedTargets() {
    const std::int64_t underTest = targetsUnderTest;
    return underTest != 0 ? underTest : targetsOfProcessor();
}

void SetSupportedTargetsForTest(std::int64_t targets) {
    targetsUnderTest = targets;
    GetChosenTarget().DeInit();
}

ChosenTarget& GetChosenTarget() {
    static ChosenTarget chosen;
    return chosen;
}

}  // namespace hwy
