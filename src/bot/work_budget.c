#include "bot/work_budget.h"

void work_budget_spend(struct work_budget *budget, int64_t work)
{
    budget->spent += work;
    while ((budget->progress || budget->is_cancelled) && budget->percent < 100 &&
           budget->spent >= budget->most / 100 * (budget->percent + 1)) {
        budget->percent++;
        if (budget->progress)
            budget->progress(budget->context, budget->percent);
        if (budget->is_cancelled && budget->is_cancelled(budget->context))
            *budget = (struct work_budget){.spent = budget->spent};
    }
}
