#include "io/messages/job_words.h"

#include <map>

namespace gridwright {

// Each is defined in jobs/.
JobWords solveWords();
JobWords joinWords();
JobWords floodWords();

JobWords wordsOf(const Job& job)
{
    static const std::map<std::string_view, JobWords (*)()> words{
        {"solve", solveWords}, {"join", joinWords}, {"flood", floodWords}};
    return words.at(job.name)();
}

} // namespace gridwright
