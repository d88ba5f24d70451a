#pragma once

#include <QtEnvironmentVariables>

#include <ctime>

namespace onnxlens::test {

inline double secondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

/// On a busy machine, processor time says more than the time that passed.
inline bool isMachineBusy()
{
    return qEnvironmentVariableIsSet("ONNXLENS_BENCH_CPU_TIME");
}

} // namespace onnxlens::test
