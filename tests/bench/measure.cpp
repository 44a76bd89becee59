#include "measure.h"

#include <QFile>
#include <QProcess>

#include <cmath>
#include <ctime>
#include <malloc.h>

namespace gridwright::bench {

namespace {

double statusBytes(const QByteArray& key)
{
    QFile file("/proc/self/status");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Measuring memory needs Linux's /proc.");
    const QByteArrayList words = file.readAll().simplified().split(' ');
    return 1024 * words.value(words.indexOf(key) + 1).toDouble();
}

/// Whether the middle half of any contender's times is spread too widely to trust their median.
bool isNoisy(std::vector<std::vector<double>> times)
{
    constexpr double widestSpread = 1.2;
    return std::ranges::any_of(times, [](std::vector<double>& each) {
        std::ranges::sort(each);
        return each[(each.size() - 1) * 3 / 4] > each[each.size() / 4] * widestSpread;
    });
}

} // namespace

Timed timed(std::function<void()> work)
{
    return [work = std::move(work)] {
        const std::clock_t began = std::clock();
        work();
        return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    };
}

std::vector<double> interleavedMedians(int rounds, const std::vector<Timed>& contenders)
{
    std::vector<std::vector<double>> times(contenders.size());
    constexpr int mostRepeats = 3;
    for (int repeat = 0; repeat < mostRepeats && (repeat == 0 || isNoisy(times)); ++repeat) {
        for (int round = 0; round < rounds; ++round) {
            for (std::size_t index = 0; index < contenders.size(); ++index)
                times[index].push_back(contenders[index]());
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& each : times) {
        std::sort(each.begin(), each.end());
        medians.push_back(each[each.size() / 2]);
    }
    return medians;
}

double geometricMean(const std::vector<double>& values)
{
    double logarithms = 0;
    for (const double value : values)
        logarithms += std::log(value);
    return std::exp(logarithms / static_cast<double>(values.size()));
}

double peakBytesOf(const std::function<void()>& work)
{
    // Freed memory that is still resident would hide what the work takes.
    malloc_trim(0);
    QFile resetPeak("/proc/self/clear_refs");
    if (!resetPeak.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || resetPeak.write("5") != 1)
        qFatal("Measuring memory needs Linux's /proc.");
    const double before = statusBytes("VmRSS:");
    work();
    return statusBytes("VmHWM:") - before;
}

ProcessCost runProcess(const QStringList& command, const QString& output)
{
    QProcess meter;
    meter.start(METER_PROGRAM, QStringList{output} + command);
    if (!meter.waitForFinished(-1) || meter.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(command.join(' ')), meter.readAllStandardError().constData());
    const QByteArrayList figures = meter.readAllStandardOutput().simplified().split(' ');
    return {figures.value(0).toDouble(), figures.value(1).toDouble()};
}

void Table::heading(const char* title) const
{
    std::printf("\n%s\n", title);
}

void Table::row(const std::string& name, double figure, Target target, const std::vector<double>& seconds) const
{
    const bool isFloor = target.kind == Target::Kind::AtLeast;
    std::printf("  %-32s %8.2f", name.c_str(), figure);
    if (m_showsTargets && target.kind != Target::Kind::None) {
        const bool isMet = isFloor ? figure >= target.value : figure <= target.value;
        std::printf("  %s %-4.4g %-6s", isFloor ? ">=" : "<=", target.value, isMet ? "met" : "MISSED");
    } else {
        std::printf("%16s", "");
    }
    for (const double each : seconds)
        std::printf(" %9.2f ms", each * 1000);
    std::printf("\n");
    std::fflush(stdout);
}

void Table::expectAgreement(bool agrees, const std::string& name)
{
    if (!agrees)
        std::printf("  %s: THE ANSWERS DIFFER\n", name.c_str());
    m_allAgreed = m_allAgreed && agrees;
}

} // namespace gridwright::bench
