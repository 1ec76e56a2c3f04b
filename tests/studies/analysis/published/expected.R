# Writes the two data sets and R's figures for them. It needs clubSandwich and lme4.
#
# oats: Yates, F. (1935). Complex experiments. Journal of the Royal Statistical Society, Suppl. 2.
# bacteria: Dr Amanda Leach, Menzies School of Health Research (Annual Report 1999-2000).
# Both as in the R package MASS: Venables and Ripley (2002), Modern Applied Statistics with S.
suppressMessages({library(clubSandwich); library(lme4)})
n <- as.integer
oats <- with(MASS::oats, data.frame(person = n(B), condition = n(N) - 1, game = 0, task = n(V), value = Y))
bacteria <- with(MASS::bacteria, data.frame(person = n(ID), condition = n(ap == "a"), game = week, task = n(hilo), value = n(y == "y")))
write.csv(oats, "oats.csv", row.names = FALSE, quote = FALSE)
write.csv(bacteria, "bacteria.csv", row.names = FALSE, quote = FALSE)

# clubSandwich's CR3 lacks the jackknife's factor of (G - 1) / G.
second <- function(formula, data) {
  fit <- lm(formula, data)
  g <- length(unique(data$person))
  c(estimate = unname(coef(fit)[2]), error = sqrt(vcovCR(fit, data$person, "CR3")[2, 2] * (g - 1) / g))
}
paired <- t.test(with(subset(oats, condition == 1), tapply(value, person, mean)),
                 with(subset(oats, condition == 0), tapply(value, person, mean)), paired = TRUE)
by_person <- xtabs(value ~ paste(person, task) + condition, oats)
figures <- c(
  oats = second(value ~ factor(condition) + factor(task), oats),
  oats.slope = second(value ~ I(0.2 * condition) + factor(task), oats),
  oats.lmer = unname(fixef(lmer(value ~ factor(condition) + (1 | person) + (1 | task), oats))[2]),
  oats.alpha = 4 / 3 * (1 - sum(diag(cov(by_person))) / sum(cov(by_person))),
  oats.paired = c(error = paired$stderr, p = paired$p.value),
  bacteria = second(value ~ condition + factor(game) + factor(task), bacteria),
  wilson.21.of.26 = setNames(prop.test(21, 26, correct = FALSE)$conf.int, c("low", "high"))
)
write.csv(data.frame(name = names(figures), value = figures), "expected.csv", row.names = FALSE, quote = FALSE)
