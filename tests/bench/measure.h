#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace gridwright::bench {

/// Does some work once, and gives the CPU seconds that it took.
using Timed = std::function<double()>;

/// For work on this thread.
Timed timed(std::function<void()> work);
/// The median of each contender, over rounds in which they take turns. If the times vary much, it takes up to three
/// times as many rounds.
std::vector<double> interleavedMedians(int rounds, const std::vector<Timed>& contenders);
double geometricMean(const std::vector<double>& values);

/// How far the work raises this process's resident memory at its peak.
double peakBytesOf(const std::function<void()>& work);

struct ProcessCost {
    double seconds = 0;
    double peakBytes = 0;
};
/// Runs a program with its standard output in a file. If it fails, so does the benchmark.
ProcessCost runProcess(const QStringList& command, const QString& output);

struct Target {
    enum class Kind { None, AtLeast, AtMost };
    Kind kind = Kind::None;
    double value = 0;

    static Target atLeast(double value) { return {Kind::AtLeast, value}; }
    static Target atMost(double value) { return {Kind::AtMost, value}; }
};

/// Prints the table, and remembers whether all answers agreed.
class Table {
public:
    explicit Table(bool showsTargets) : m_showsTargets(showsTargets) {}

    void heading(const char* title) const;
    /// `seconds` are the times that the figure comes from.
    void row(const std::string& name, double figure, Target target = {}, const std::vector<double>& seconds = {}) const;
    void expectAgreement(bool agrees, const std::string& name);
    bool allAgreed() const { return m_allAgreed; }

private:
    bool m_showsTargets;
    bool m_allAgreed = true;
};

} // namespace gridwright::bench
